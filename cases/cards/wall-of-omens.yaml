format: 1
name: Wall of Omens
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Wall]
power: "0"
toughness: "4"
keywords: [Defender]
text: |-
  Defender
  When this creature enters, draw a card.
