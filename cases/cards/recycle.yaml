format: 1
name: Recycle
mana_cost: "{4}{G}{G}"
colors: [green]
types: [Enchantment]
text: |-
  Skip your draw step.
  Whenever you play a card, draw a card.
  Your maximum hand size is two.
