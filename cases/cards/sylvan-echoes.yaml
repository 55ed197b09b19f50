format: 1
name: Sylvan Echoes
mana_cost: "{G}"
colors: [green]
types: [Enchantment]
text: |-
  Whenever you clash and win, you may draw a card.
