format: 1
name: Woodland Druid
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Druid]
power: "1"
toughness: "2"
