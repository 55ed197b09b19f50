format: 1
name: Gurmag Angler
mana_cost: "{6}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie, Fish]
power: "5"
toughness: "5"
keywords: [Delve]
text: |-
  Delve
