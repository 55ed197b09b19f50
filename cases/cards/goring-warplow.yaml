format: 1
name: Goring Warplow
mana_cost: "{6}"
types: [Artifact, Creature]
subtypes: [Construct]
power: "5"
toughness: "4"
keywords: [Deathtouch, Prototype]
text: |-
  Prototype {1}{B} — 1/1
  Deathtouch
layout: prototype
