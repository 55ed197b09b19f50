format: 1
name: Wishcoin Crab
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Crab]
power: "2"
toughness: "5"
