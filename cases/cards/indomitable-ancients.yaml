format: 1
name: Indomitable Ancients
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Treefolk, Warrior]
power: "2"
toughness: "10"
