format: 1
name: Lure
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  All creatures able to block enchanted creature do so.
