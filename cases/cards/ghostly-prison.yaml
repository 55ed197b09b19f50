format: 1
name: Ghostly Prison
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you.
