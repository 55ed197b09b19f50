format: 1
name: Knight Errant
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Knight]
power: "2"
toughness: "2"
