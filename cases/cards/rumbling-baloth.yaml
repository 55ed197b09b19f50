format: 1
name: Rumbling Baloth
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "4"
toughness: "4"
