format: 1
name: Aradara Express
mana_cost: "{5}"
types: [Artifact]
subtypes: [Vehicle]
power: "8"
toughness: "6"
keywords: [Crew, Menace]
text: |-
  Menace
  Crew 4
