format: 1
name: Invasion of Dominaria
mana_cost: "{2}{W}"
colors: [white]
types: [Battle]
subtypes: [Siege]
text: |-
  When this Siege enters, you gain 4 life and draw a card.
layout: transform
back:
  name: Serra Faithkeeper
  colors: [white]
  types: [Creature]
  subtypes: [Angel]
  power: "4"
  toughness: "4"
  keywords: [Flying, Vigilance]
  text: |-
    Flying, vigilance
defense: "5"
