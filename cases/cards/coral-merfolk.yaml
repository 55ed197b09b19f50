format: 1
name: Coral Merfolk
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk]
power: "2"
toughness: "1"
