format: 1
name: Earth Elemental
mana_cost: "{3}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Elemental]
power: "4"
toughness: "5"
