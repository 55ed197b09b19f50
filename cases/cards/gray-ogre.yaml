format: 1
name: Gray Ogre
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Ogre]
power: "2"
toughness: "2"
