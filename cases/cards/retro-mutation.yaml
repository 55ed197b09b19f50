format: 1
name: Retro-Mutation
mana_cost: "{2}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant, Flash]
text: |-
  Flash
  Enchant creature
  Enchanted creature is a Turtle with base power and toughness 0/1. It can't attack and loses all abilities.
