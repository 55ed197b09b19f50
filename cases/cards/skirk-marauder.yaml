format: 1
name: Skirk Marauder
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin]
power: "2"
toughness: "1"
keywords: [Morph]
text: |-
  Morph {2}{R}
  When this creature is turned face up, it deals 2 damage to any target.
