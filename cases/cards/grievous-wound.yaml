format: 1
name: Grievous Wound
mana_cost: "{3}{B}{B}"
colors: [black]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant player
  Enchanted player can't gain life.
  Whenever enchanted player is dealt damage, they lose half their life, rounded up.
