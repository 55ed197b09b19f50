format: 1
name: Serra's Blessing
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Creatures you control have vigilance.
