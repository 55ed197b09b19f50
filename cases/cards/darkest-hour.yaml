format: 1
name: Darkest Hour
mana_cost: "{B}"
colors: [black]
types: [Enchantment]
text: |-
  All creatures are black.
