format: 1
name: Hum of the Radix
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Enchantment]
text: |-
  Each artifact spell costs {1} more to cast for each artifact its controller controls.
