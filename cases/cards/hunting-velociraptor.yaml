format: 1
name: Hunting Velociraptor
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Dinosaur]
power: "3"
toughness: "2"
keywords: [First strike]
text: |-
  First strike
  Dinosaur spells you cast have prowl {2}{R}.
