format: 1
name: Enormous Baloth
mana_cost: "{6}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "7"
toughness: "7"
