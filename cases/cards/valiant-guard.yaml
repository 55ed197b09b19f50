format: 1
name: Valiant Guard
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "0"
toughness: "3"
