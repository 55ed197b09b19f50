format: 1
name: Wandering Ones
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Spirit]
power: "1"
toughness: "1"
