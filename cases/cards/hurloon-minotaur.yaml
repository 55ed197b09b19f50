format: 1
name: Hurloon Minotaur
mana_cost: "{1}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Minotaur]
power: "2"
toughness: "3"
