format: 1
name: Shore Lurker
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Merfolk, Scout]
power: "3"
toughness: "3"
keywords: [Flying, Surveil]
text: |-
  Flying
  When this creature enters, surveil 1.
