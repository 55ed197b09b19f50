format: 1
name: Null Profusion
mana_cost: "{4}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  Skip your draw step.
  Whenever you play a card, draw a card.
  Your maximum hand size is two.
