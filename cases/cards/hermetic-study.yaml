format: 1
name: Hermetic Study
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature has "{T}: This creature deals 1 damage to any target."
