format: 1
name: Reach for the Sky
mana_cost: "{3}{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant, Flash]
text: |-
  Flash
  Enchant creature
  Enchanted creature gets +3/+2 and has reach.
  When this Aura is put into a graveyard from the battlefield, draw a card.
