format: 1
name: Multani's Presence
mana_cost: "{G}"
colors: [green]
types: [Enchantment]
text: |-
  Whenever a spell you've cast is countered, draw a card.
