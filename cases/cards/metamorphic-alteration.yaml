format: 1
name: Metamorphic Alteration
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  As this Aura enters, choose a creature.
  Enchanted creature is a copy of the chosen creature.
