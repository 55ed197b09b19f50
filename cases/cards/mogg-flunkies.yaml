format: 1
name: Mogg Flunkies
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin]
power: "3"
toughness: "3"
text: |-
  This creature can't attack or block alone.
