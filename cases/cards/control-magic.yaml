format: 1
name: Control Magic
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  You control enchanted creature.
