format: 1
name: Glory Seeker
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "2"
