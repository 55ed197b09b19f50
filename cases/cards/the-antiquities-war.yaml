format: 1
name: The Antiquities War
mana_cost: "{3}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Saga]
text: |-
  I, II — Look at the top five cards of your library. You may reveal an artifact card from among them and put it into your hand. Put the rest on the bottom of your library in a random order.
  III — Artifacts you control become artifact creatures with base power and toughness 5/5 until end of turn.
layout: saga
