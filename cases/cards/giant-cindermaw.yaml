format: 1
name: Giant Cindermaw
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Dinosaur, Beast]
power: "4"
toughness: "3"
keywords: [Trample]
text: |-
  Trample
  Players can't gain life.
