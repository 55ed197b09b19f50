format: 1
name: White Ward
mana_cost: "{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature has protection from white. This effect doesn't remove this Aura.
