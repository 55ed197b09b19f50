format: 1
name: Teferi's Curse
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant artifact or creature
  Enchanted permanent has phasing.
