format: 1
name: Quagmire
mana_cost: "{2}{B}"
colors: [black]
types: [Enchantment]
text: |-
  Creatures with swampwalk can be blocked as though they didn't have swampwalk.
