format: 1
name: Hissing Miasma
mana_cost: "{1}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  Whenever a creature attacks you, its controller loses 1 life.
