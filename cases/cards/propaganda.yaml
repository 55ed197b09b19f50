format: 1
name: Propaganda
mana_cost: "{2}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you.
