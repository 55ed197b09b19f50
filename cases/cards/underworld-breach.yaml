format: 1
name: Underworld Breach
mana_cost: "{1}{R}"
colors: [red]
types: [Enchantment]
text: |-
  Each nonland card in your graveyard has escape. The escape cost is equal to the card's mana cost plus exile three other cards from your graveyard.
  At the beginning of the end step, sacrifice this enchantment.
