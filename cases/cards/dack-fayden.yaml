format: 1
name: Dack Fayden
mana_cost: "{1}{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Dack]
loyalty: "3"
text: |-
  +1: Target player draws two cards, then discards two cards.
  -2: Gain control of target artifact.
  -6: You get an emblem with "Whenever you cast a spell that targets one or more permanents, gain control of those permanents."
