format: 1
name: Deep Water
mana_cost: "{U}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  {U}: Until end of turn, if you tap a land you control for mana, it produces {U} instead of any other type.
