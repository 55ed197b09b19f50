format: 1
name: Spatial Binding
mana_cost: "{U}{B}"
colors: [blue, black]
types: [Enchantment]
text: |-
  Pay 1 life: Until your next upkeep, target permanent can't phase out.
