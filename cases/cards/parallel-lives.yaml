format: 1
name: Parallel Lives
mana_cost: "{3}{G}"
colors: [green]
types: [Enchantment]
text: |-
  If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead.
