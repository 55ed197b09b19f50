format: 1
name: Goblin Patrol
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin]
power: "2"
toughness: "1"
keywords: [Echo]
text: |-
  Echo {R}
