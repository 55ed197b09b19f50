format: 1
name: Silverback Ape
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Ape]
power: "5"
toughness: "5"
