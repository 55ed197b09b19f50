format: 1
name: Noggle the Mind
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant, Flash]
text: |-
  Flash
  Enchant creature
  Enchanted creature loses all abilities and is a colorless Noggle with base power and toughness 1/1.
