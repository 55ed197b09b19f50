format: 1
name: Arcbound Worker
mana_cost: "{1}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "0"
toughness: "0"
keywords: [Modular]
text: |-
  Modular 1
