format: 1
name: Plateau
types: [Land]
subtypes: [Mountain, Plains]
