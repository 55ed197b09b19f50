format: 1
name: Keepers of the Faith
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "3"
