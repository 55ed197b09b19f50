format: 1
name: Demonic Vigor
mana_cost: "{B}"
colors: [black]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature gets +1/+1.
  When enchanted creature dies, return that card to its owner's hand.
