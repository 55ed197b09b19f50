format: 1
name: Rowen
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Enchantment]
text: |-
  Reveal the first card you draw each turn. Whenever you reveal a basic land card this way, draw a card.
