format: 1
name: Blossombind
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  When this Aura enters, tap enchanted creature.
  Enchanted creature can't become untapped and can't have counters put on it.
