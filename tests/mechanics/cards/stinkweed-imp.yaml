format: 1
name: Stinkweed Imp
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Imp]
power: "1"
toughness: "2"
keywords: [Dredge, Flying, Mill]
text: |-
  Flying
  Whenever this creature deals combat damage to a creature, destroy that creature.
  Dredge 5
