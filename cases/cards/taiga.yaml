format: 1
name: Taiga
types: [Land]
subtypes: [Mountain, Forest]
