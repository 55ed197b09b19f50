format: 1
name: Thallid Soothsayer
mana_cost: "{3}{B}"
colors: [black]
types: [Creature]
subtypes: [Fungus]
power: "2"
toughness: "3"
text: |-
  {2}, Sacrifice a creature: Draw a card.
