format: 1
name: Carnophage
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "2"
toughness: "2"
text: |-
  At the beginning of your upkeep, tap this creature unless you pay 1 life.
