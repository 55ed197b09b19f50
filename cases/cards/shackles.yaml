format: 1
name: Shackles
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature doesn't untap during its controller's untap step.
  {W}: Return this Aura to its owner's hand.
