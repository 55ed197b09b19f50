format: 1
name: Nature's Revolt
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Enchantment]
text: |-
  All lands are 2/2 creatures that are still lands.
