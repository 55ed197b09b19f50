format: 1
name: Armadillo Cloak
mana_cost: "{1}{G}{W}"
colors: [white, green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature gets +2/+2 and has trample.
  Whenever enchanted creature deals damage, you gain that much life.
