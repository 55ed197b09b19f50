format: 1
name: Ivory Mask
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Enchantment]
text: |-
  You have shroud.
