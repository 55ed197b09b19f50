format: 1
name: Fortress Crab
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Crab]
power: "1"
toughness: "6"
