format: 1
name: Domineer
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant artifact creature
  You control enchanted artifact creature.
