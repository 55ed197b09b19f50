format: 1
name: Krovikan Scoundrel
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Rogue]
power: "2"
toughness: "1"
