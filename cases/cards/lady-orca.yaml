format: 1
name: Lady Orca
mana_cost: "{5}{B}{R}"
colors: [black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Demon]
power: "7"
toughness: "4"
