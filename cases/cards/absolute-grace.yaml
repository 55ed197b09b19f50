format: 1
name: Absolute Grace
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
text: |-
  All creatures have protection from black.
