format: 1
name: Fresh Start
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant, Flash]
text: |-
  Flash
  Enchant creature
  Enchanted creature gets -5/-0 and loses all abilities.
