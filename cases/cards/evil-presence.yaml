format: 1
name: Evil Presence
mana_cost: "{B}"
colors: [black]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant land
  Enchanted land is a Swamp.
