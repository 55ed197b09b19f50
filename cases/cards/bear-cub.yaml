format: 1
name: Bear Cub
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Bear]
power: "2"
toughness: "2"
