format: 1
name: Looming Altisaur
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Dinosaur]
power: "1"
toughness: "7"
