format: 1
name: Furor of the Bitten
mana_cost: "{R}"
colors: [red]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature gets +2/+2 and attacks each combat if able.
