format: 1
name: Scaled Wurm
mana_cost: "{7}{G}"
colors: [green]
types: [Creature]
subtypes: [Wurm]
power: "7"
toughness: "6"
