format: 1
name: Holy Strength
mana_cost: "{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature gets +1/+2.
