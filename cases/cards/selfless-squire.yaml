format: 1
name: Selfless Squire
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "1"
keywords: [Flash]
text: |-
  Flash
  When this creature enters, prevent all damage that would be dealt to you this turn.
  Whenever damage that would be dealt to you is prevented, put that many +1/+1 counters on this creature.
