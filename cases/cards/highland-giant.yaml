format: 1
name: Highland Giant
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Giant]
power: "3"
toughness: "4"
