format: 1
name: Goblin Raider
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Warrior]
power: "2"
toughness: "2"
text: |-
  This creature can't block.
