format: 1
name: The Elder Dragon War
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Enchantment]
subtypes: [Saga]
keywords: [Read Ahead]
text: |-
  Read ahead
  I — This Saga deals 2 damage to each creature and each opponent.
  II — Discard any number of cards, then draw that many cards.
  III — Create a 4/4 red Dragon creature token with flying.
layout: saga
