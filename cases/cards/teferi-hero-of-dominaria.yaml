format: 1
name: "Teferi, Hero of Dominaria"
mana_cost: "{3}{W}{U}"
colors: [white, blue]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Teferi]
loyalty: "4"
text: |-
  +1: Draw a card. At the beginning of the next end step, untap up to two lands.
  -3: Put target nonland permanent into its owner's library third from the top.
  -8: You get an emblem with "Whenever you draw a card, exile target permanent an opponent controls."
