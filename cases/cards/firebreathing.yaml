format: 1
name: Firebreathing
mana_cost: "{R}"
colors: [red]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  {R}: Enchanted creature gets +1/+0 until end of turn.
