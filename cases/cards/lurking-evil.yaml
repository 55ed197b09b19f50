format: 1
name: Lurking Evil
mana_cost: "{B}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  Pay half your life, rounded up: This enchantment becomes a 4/4 Phyrexian Horror creature with flying.
