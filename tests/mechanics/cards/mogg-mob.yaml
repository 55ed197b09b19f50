format: 1
name: Mogg Mob
mana_cost: "{R}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin]
power: "3"
toughness: "3"
text: |-
  Sacrifice this creature: It deals 3 damage divided as you choose among one, two, or three targets.
