format: 1
name: Mask of Law and Grace
mana_cost: "{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature has protection from black and from red.
