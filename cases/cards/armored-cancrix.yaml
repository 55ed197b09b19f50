format: 1
name: Armored Cancrix
mana_cost: "{4}{U}"
colors: [blue]
types: [Creature]
subtypes: [Crab]
power: "2"
toughness: "5"
