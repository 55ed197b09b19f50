format: 1
name: Arcbound Mouser
mana_cost: "{W}"
colors: [white]
types: [Artifact, Creature]
subtypes: [Cat]
power: "0"
toughness: "0"
keywords: [Lifelink, Modular]
text: |-
  Lifelink
  Modular 1
