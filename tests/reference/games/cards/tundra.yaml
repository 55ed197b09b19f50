format: 1
name: Tundra
types: [Land]
subtypes: [Plains, Island]
