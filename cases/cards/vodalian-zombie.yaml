format: 1
name: Vodalian Zombie
mana_cost: "{U}{B}"
colors: [blue, black]
types: [Creature]
subtypes: [Merfolk, Zombie]
power: "2"
toughness: "2"
keywords: [Protection]
text: |-
  Protection from green
