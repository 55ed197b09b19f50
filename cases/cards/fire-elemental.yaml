format: 1
name: Fire Elemental
mana_cost: "{3}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Elemental]
power: "5"
toughness: "4"
