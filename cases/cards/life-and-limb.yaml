format: 1
name: Life and Limb
mana_cost: "{3}{G}"
colors: [green]
types: [Enchantment]
text: |-
  All Forests and all Saprolings are 1/1 green Saproling creatures and Forest lands in addition to their other types.
