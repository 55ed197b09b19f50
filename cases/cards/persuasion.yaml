format: 1
name: Persuasion
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  You control enchanted creature.
