format: 1
name: Megrim
mana_cost: "{2}{B}"
colors: [black]
types: [Enchantment]
text: |-
  Whenever an opponent discards a card, this enchantment deals 2 damage to that player.
