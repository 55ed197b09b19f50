format: 1
name: Renegade Demon
mana_cost: "{3}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Demon]
power: "5"
toughness: "3"
