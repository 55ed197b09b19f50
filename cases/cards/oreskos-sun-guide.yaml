format: 1
name: Oreskos Sun Guide
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Cat, Monk]
power: "2"
toughness: "2"
keywords: [Inspired]
text: |-
  Inspired — Whenever this creature becomes untapped, you gain 2 life.
