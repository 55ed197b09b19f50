format: 1
name: Path of Discovery
mana_cost: "{3}{G}"
colors: [green]
types: [Enchantment]
keywords: [Explore]
text: |-
  Whenever a creature you control enters, it explores.
