format: 1
name: Aberrant Researcher
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Insect]
power: "3"
toughness: "2"
keywords: [Flying, Mill, Transform]
text: |-
  Flying
  At the beginning of your upkeep, mill a card. If an instant or sorcery card was milled this way, transform this creature.
layout: transform
back:
  name: Perfected Form
  colors: [blue]
  types: [Creature]
  subtypes: [Insect, Horror]
  power: "5"
  toughness: "4"
  keywords: [Flying]
  text: |-
    Flying
