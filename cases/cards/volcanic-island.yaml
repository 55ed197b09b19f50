format: 1
name: Volcanic Island
types: [Land]
subtypes: [Island, Mountain]
