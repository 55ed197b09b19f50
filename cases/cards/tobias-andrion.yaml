format: 1
name: Tobias Andrion
mana_cost: "{3}{W}{U}"
colors: [white, blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Advisor]
power: "4"
toughness: "4"
