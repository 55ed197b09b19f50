format: 1
name: Gallowbraid
mana_cost: "{3}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Phyrexian, Horror]
power: "5"
toughness: "5"
keywords: [Cumulative upkeep, Trample]
text: |-
  Trample
  Cumulative upkeep—Pay 1 life.
