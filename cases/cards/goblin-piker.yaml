format: 1
name: Goblin Piker
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Warrior]
power: "2"
toughness: "1"
