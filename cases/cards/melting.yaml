format: 1
name: Melting
mana_cost: "{3}{R}"
colors: [red]
types: [Enchantment]
text: |-
  All lands are no longer snow.
