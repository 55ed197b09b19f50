format: 1
name: Ill-Tempered Cyclops
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Cyclops]
power: "3"
toughness: "3"
keywords: [Monstrosity, Trample]
text: |-
  Trample
  {5}{R}: Monstrosity 3.
