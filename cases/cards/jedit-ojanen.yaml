format: 1
name: Jedit Ojanen
mana_cost: "{4}{W}{W}{U}"
colors: [white, blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Cat, Warrior]
power: "5"
toughness: "5"
