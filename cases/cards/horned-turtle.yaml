format: 1
name: Horned Turtle
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Turtle]
power: "1"
toughness: "4"
