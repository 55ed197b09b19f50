format: 1
name: Arcbound Bruiser
mana_cost: "{5}"
types: [Artifact, Creature]
subtypes: [Golem]
power: "0"
toughness: "0"
keywords: [Modular]
text: |-
  Modular 3
