format: 1
name: Benevolent Blessing
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant, Flash]
text: |-
  Flash
  Enchant creature
  As this Aura enters, choose a color.
  Enchanted creature has protection from the chosen color. This effect doesn't remove Auras and Equipment you control that are already attached to it.
