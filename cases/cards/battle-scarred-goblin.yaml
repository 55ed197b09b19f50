format: 1
name: Battle-Scarred Goblin
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Warrior]
power: "2"
toughness: "2"
text: |-
  Whenever this creature becomes blocked, it deals 1 damage to each creature blocking it.
