format: 1
name: Merfolk of the Pearl Trident
mana_cost: "{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk]
power: "1"
toughness: "1"
