format: 1
name: Snow-Covered Mountain
supertypes: [Basic, Snow]
types: [Land]
subtypes: [Mountain]
