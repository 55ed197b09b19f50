format: 1
name: Arcbound Prototype
mana_cost: "{1}{W}"
colors: [white]
types: [Artifact, Creature]
subtypes: [Assembly-Worker]
power: "0"
toughness: "0"
keywords: [Modular]
text: |-
  Modular 2
