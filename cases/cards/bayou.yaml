format: 1
name: Bayou
types: [Land]
subtypes: [Swamp, Forest]
