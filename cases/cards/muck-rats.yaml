format: 1
name: Muck Rats
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Rat]
power: "1"
toughness: "1"
