format: 1
name: Talas Merchant
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Pirate]
power: "1"
toughness: "3"
