format: 1
name: Flight of Fancy
mana_cost: "{3}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  When this Aura enters, draw two cards.
  Enchanted creature has flying.
