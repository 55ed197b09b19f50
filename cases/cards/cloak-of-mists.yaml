format: 1
name: Cloak of Mists
mana_cost: "{1}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature can't be blocked.
