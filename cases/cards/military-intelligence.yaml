format: 1
name: Military Intelligence
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Whenever you attack with two or more creatures, draw a card.
