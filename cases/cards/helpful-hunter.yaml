format: 1
name: Helpful Hunter
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Cat]
power: "1"
toughness: "1"
text: |-
  When this creature enters, draw a card.
