format: 1
name: Rhox Brute
mana_cost: "{2}{R}{G}"
colors: [red, green]
types: [Creature]
subtypes: [Rhino, Warrior]
power: "4"
toughness: "4"
