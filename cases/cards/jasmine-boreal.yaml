format: 1
name: Jasmine Boreal
mana_cost: "{3}{G}{W}"
colors: [white, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human]
power: "4"
toughness: "5"
