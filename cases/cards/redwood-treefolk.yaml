format: 1
name: Redwood Treefolk
mana_cost: "{4}{G}"
colors: [green]
types: [Creature]
subtypes: [Treefolk]
power: "3"
toughness: "6"
