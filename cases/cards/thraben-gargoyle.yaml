format: 1
name: Thraben Gargoyle
mana_cost: "{1}"
types: [Artifact, Creature]
subtypes: [Gargoyle]
power: "2"
toughness: "2"
keywords: [Defender, Transform]
text: |-
  Defender
  {6}: Transform this creature.
layout: transform
back:
  name: Stonewing Antagonizer
  types: [Artifact, Creature]
  subtypes: [Gargoyle, Horror]
  power: "4"
  toughness: "2"
  keywords: [Flying]
  text: |-
    Flying
