format: 1
name: Skirk Prospector
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin]
power: "1"
toughness: "1"
text: |-
  Sacrifice a Goblin: Add {R}.
