format: 1
name: Mental Discipline
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  {1}{U}, Discard a card: Draw a card.
