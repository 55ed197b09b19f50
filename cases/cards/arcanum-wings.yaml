format: 1
name: Arcanum Wings
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Aura Swap, Enchant]
text: |-
  Enchant creature
  Enchanted creature has flying.
  Aura swap {2}{U}
