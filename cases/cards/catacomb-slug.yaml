format: 1
name: Catacomb Slug
mana_cost: "{4}{B}"
colors: [black]
types: [Creature]
subtypes: [Slug]
power: "2"
toughness: "6"
