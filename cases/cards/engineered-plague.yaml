format: 1
name: Engineered Plague
mana_cost: "{2}{B}"
colors: [black]
types: [Enchantment]
text: |-
  As this enchantment enters, choose a creature type.
  All creatures of the chosen type get -1/-1.
