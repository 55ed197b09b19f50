format: 1
name: Bear Umbra
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant, Umbra armor]
text: |-
  Enchant creature
  Enchanted creature gets +2/+2 and has "Whenever this creature attacks, untap all lands you control."
  Umbra armor
