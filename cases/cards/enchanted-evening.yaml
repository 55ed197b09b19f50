format: 1
name: Enchanted Evening
mana_cost: "{3}{W/U}{W/U}"
colors: [white, blue]
types: [Enchantment]
text: |-
  All permanents are enchantments in addition to their other types.
