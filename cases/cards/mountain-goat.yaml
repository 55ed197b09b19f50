format: 1
name: Mountain Goat
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Goat]
power: "1"
toughness: "1"
keywords: [Landwalk, Mountainwalk]
text: |-
  Mountainwalk
