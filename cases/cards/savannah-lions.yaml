format: 1
name: Savannah Lions
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Cat]
power: "2"
toughness: "1"
