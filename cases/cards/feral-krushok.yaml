format: 1
name: Feral Krushok
mana_cost: "{4}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "5"
toughness: "4"
