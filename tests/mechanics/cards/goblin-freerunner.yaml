format: 1
name: Goblin Freerunner
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Warrior, Ally]
power: "3"
toughness: "2"
keywords: [Menace, Surge]
text: |-
  Surge {1}{R}
  Menace
