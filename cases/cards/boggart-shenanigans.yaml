format: 1
name: Boggart Shenanigans
mana_cost: "{2}{R}"
colors: [red]
types: [Kindred, Enchantment]
subtypes: [Goblin]
text: |-
  Whenever another Goblin you control is put into a graveyard from the battlefield, you may have this enchantment deal 1 damage to target player or planeswalker.
