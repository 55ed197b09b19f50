format: 1
name: Spirit Link
mana_cost: "{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Whenever enchanted creature deals damage, you gain that much life.
