format: 1
name: Esper Sentinel
mana_cost: "{W}"
colors: [white]
types: [Artifact, Creature]
subtypes: [Human, Soldier]
power: "1"
toughness: "1"
text: |-
  Whenever an opponent casts their first noncreature spell each turn, draw a card unless that player pays {X}, where X is this creature's power.
