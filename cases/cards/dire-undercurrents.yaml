format: 1
name: Dire Undercurrents
mana_cost: "{3}{U/B}{U/B}"
colors: [blue, black]
types: [Enchantment]
text: |-
  Whenever a blue creature you control enters, you may have target player draw a card.
  Whenever a black creature you control enters, you may have target player discard a card.
