format: 1
name: Barony Vampire
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire]
power: "3"
toughness: "2"
