format: 1
name: On Serra's Wings
mana_cost: "{3}{W}"
colors: [white]
supertypes: [Legendary]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature is legendary, gets +1/+1, and has flying, vigilance, and lifelink.
