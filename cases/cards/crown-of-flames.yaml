format: 1
name: Crown of Flames
mana_cost: "{R}"
colors: [red]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  {R}: Enchanted creature gets +1/+0 until end of turn.
  {R}: Return this Aura to its owner's hand.
