format: 1
name: Grounded
mana_cost: "{1}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature loses flying.
