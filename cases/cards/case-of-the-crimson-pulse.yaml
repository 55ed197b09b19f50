format: 1
name: Case of the Crimson Pulse
mana_cost: "{2}{R}"
colors: [red]
types: [Enchantment]
subtypes: [Case]
keywords: [Solved]
text: |-
  When this Case enters, discard a card, then draw two cards.
  To solve — You have no cards in hand.
  Solved — At the beginning of your upkeep, discard your hand, then draw two cards.
layout: case
