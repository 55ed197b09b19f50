format: 1
name: Eaten by Piranhas
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant, Flash]
text: |-
  Flash
  Enchant creature
  Enchanted creature loses all abilities and is a black Skeleton creature with base power and toughness 1/1.
