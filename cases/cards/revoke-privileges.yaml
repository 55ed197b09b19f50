format: 1
name: Revoke Privileges
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature can't attack, block, or crew Vehicles.
