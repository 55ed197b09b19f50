format: 1
name: Treasure Trove
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  {2}{U}{U}: Draw a card.
