format: 1
name: Mana Reflection
mana_cost: "{4}{G}{G}"
colors: [green]
types: [Enchantment]
text: |-
  If you tap a permanent for mana, it produces twice as much of that mana instead.
