format: 1
name: Pendrell Flux
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature has "At the beginning of your upkeep, sacrifice this creature unless you pay its mana cost."
