format: 1
name: Griffnaut Tracker
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Detective]
power: "3"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, exile up to two target cards from a single graveyard.
