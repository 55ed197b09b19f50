format: 1
name: Russet Wolves
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Wolf]
power: "3"
toughness: "3"
