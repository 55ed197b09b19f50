format: 1
name: Fervor
mana_cost: "{2}{R}"
colors: [red]
types: [Enchantment]
text: |-
  Creatures you control have haste.
