format: 1
name: Martyr of Sands
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "1"
toughness: "1"
text: |-
  {1}, Reveal X white cards from your hand, Sacrifice this creature: You gain three times X life.
