format: 1
name: Anaba Bodyguard
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Minotaur]
power: "2"
toughness: "3"
keywords: [First strike]
text: |-
  First strike
