format: 1
name: High Ground
mana_cost: "{W}"
colors: [white]
types: [Enchantment]
text: |-
  Each creature you control can block an additional creature each combat.
