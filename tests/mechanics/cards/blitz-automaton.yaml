format: 1
name: Blitz Automaton
mana_cost: "{7}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "6"
toughness: "4"
keywords: [Haste, Prototype]
text: |-
  Prototype {2}{R} — 3/2
  Haste
layout: prototype
