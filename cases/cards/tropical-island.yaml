format: 1
name: Tropical Island
types: [Land]
subtypes: [Forest, Island]
