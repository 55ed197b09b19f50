format: 1
name: Elemental Resonance
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant permanent
  At the beginning of your first main phase, add mana equal to enchanted permanent's mana cost.
