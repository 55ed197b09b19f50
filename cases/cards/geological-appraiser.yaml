format: 1
name: Geological Appraiser
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Artificer]
power: "3"
toughness: "2"
keywords: [Discover]
text: |-
  When this creature enters, if you cast it, discover 3.
