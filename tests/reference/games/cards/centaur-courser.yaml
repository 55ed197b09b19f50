format: 1
name: Centaur Courser
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Centaur, Warrior]
power: "3"
toughness: "3"
