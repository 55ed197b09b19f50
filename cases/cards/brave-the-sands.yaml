format: 1
name: Brave the Sands
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Creatures you control have vigilance.
  Each creature you control can block an additional creature each combat.
