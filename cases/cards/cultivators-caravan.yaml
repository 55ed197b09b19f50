format: 1
name: Cultivator's Caravan
mana_cost: "{3}"
types: [Artifact]
subtypes: [Vehicle]
power: "5"
toughness: "5"
keywords: [Crew]
text: |-
  {T}: Add one mana of any color.
  Crew 3
