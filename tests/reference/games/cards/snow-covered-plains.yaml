format: 1
name: Snow-Covered Plains
supertypes: [Basic, Snow]
types: [Land]
subtypes: [Plains]
