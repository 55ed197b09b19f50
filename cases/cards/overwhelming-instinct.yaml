format: 1
name: Overwhelming Instinct
mana_cost: "{2}{G}"
colors: [green]
types: [Enchantment]
text: |-
  Whenever you attack with three or more creatures, draw a card.
