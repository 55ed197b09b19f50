format: 1
name: Vigilance
mana_cost: "{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature has vigilance.
