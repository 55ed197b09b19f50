format: 1
name: Street Wraith
mana_cost: "{3}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Wraith]
power: "3"
toughness: "4"
keywords: [Cycling, Landwalk, Swampwalk]
text: |-
  Swampwalk
  Cycling—Pay 2 life.
