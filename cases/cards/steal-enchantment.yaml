format: 1
name: Steal Enchantment
mana_cost: "{U}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant enchantment
  You control enchanted enchantment.
