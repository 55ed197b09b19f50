format: 1
name: Burrowing
mana_cost: "{R}"
colors: [red]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature has mountainwalk.
