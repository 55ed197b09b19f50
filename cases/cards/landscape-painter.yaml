format: 1
name: Landscape Painter
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Wizard]
power: "2"
toughness: "1"
keywords: [Prepared]
text: |-
  This creature enters prepared.
layout: prepare
back:
  name: Vibrant Idea
  mana_cost: "{4}{U}"
  colors: [blue]
  types: [Sorcery]
  text: |-
    Draw two cards.
