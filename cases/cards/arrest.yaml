format: 1
name: Arrest
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature can't attack or block, and its activated abilities can't be activated.
