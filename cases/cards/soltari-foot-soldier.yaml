format: 1
name: Soltari Foot Soldier
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Soltari, Soldier]
power: "1"
toughness: "1"
keywords: [Shadow]
text: |-
  Shadow
