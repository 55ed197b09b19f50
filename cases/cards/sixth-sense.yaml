format: 1
name: Sixth Sense
mana_cost: "{G}"
colors: [green]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant]
text: |-
  Enchant creature
  Enchanted creature has "Whenever this creature deals combat damage to a player, you may draw a card."
