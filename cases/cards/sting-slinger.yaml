format: 1
name: Sting-Slinger
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Warrior]
power: "3"
toughness: "3"
keywords: [Blight]
text: |-
  {1}{R}, {T}, Blight 1: This creature deals 2 damage to each opponent.
