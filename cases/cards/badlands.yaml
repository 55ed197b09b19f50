format: 1
name: Badlands
types: [Land]
subtypes: [Swamp, Mountain]
