format: 1
name: Psychic Vortex
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Enchantment]
keywords: [Cumulative upkeep]
text: |-
  Cumulative upkeep—Draw a card.
  At the beginning of your end step, sacrifice a land and discard your hand.
