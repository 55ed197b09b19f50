format: 1
name: Primordial Gnawer
mana_cost: "{4}{B}"
colors: [black]
types: [Creature]
subtypes: [Insect, Horror]
power: "5"
toughness: "2"
keywords: [Discover]
text: |-
  When this creature dies, discover 3.
