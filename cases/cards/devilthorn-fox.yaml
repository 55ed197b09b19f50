format: 1
name: Devilthorn Fox
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Fox]
power: "3"
toughness: "1"
