format: 1
name: Rancor
mana_cost: "{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature gets +2/+0 and has trample.
  When this Aura is put into a graveyard from the battlefield, return it to its owner's hand.
