format: 1
name: Gnarled Mass
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Spirit]
power: "3"
toughness: "3"
