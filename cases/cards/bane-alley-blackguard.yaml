format: 1
name: Bane Alley Blackguard
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Rogue]
power: "1"
toughness: "3"
