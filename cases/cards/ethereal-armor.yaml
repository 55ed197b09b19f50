format: 1
name: Ethereal Armor
mana_cost: "{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature gets +1/+1 for each enchantment you control and has first strike.
