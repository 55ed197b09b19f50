format: 1
name: Rolling Stones
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Wall creatures can attack as though they didn't have defender.
