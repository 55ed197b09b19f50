format: 1
name: Snow-Covered Island
supertypes: [Basic, Snow]
types: [Land]
subtypes: [Island]
