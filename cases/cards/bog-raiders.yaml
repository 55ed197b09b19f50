format: 1
name: Bog Raiders
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "2"
toughness: "2"
keywords: [Landwalk, Swampwalk]
text: |-
  Swampwalk
