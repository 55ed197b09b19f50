format: 1
name: "Isamaru, Hound of Konda"
mana_cost: "{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Dog]
power: "2"
toughness: "2"
