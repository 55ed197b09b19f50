format: 1
name: Fugitive Wizard
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "1"
toughness: "1"
