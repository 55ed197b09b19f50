format: 1
name: Sinister Strength
mana_cost: "{1}{B}"
colors: [black]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature gets +3/+1 and is black.
