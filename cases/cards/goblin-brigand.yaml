format: 1
name: Goblin Brigand
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Warrior]
power: "2"
toughness: "2"
text: |-
  This creature attacks each combat if able.
