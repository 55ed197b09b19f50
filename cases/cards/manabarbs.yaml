format: 1
name: Manabarbs
mana_cost: "{3}{R}"
colors: [red]
types: [Enchantment]
text: |-
  Whenever a player taps a land for mana, this enchantment deals 1 damage to that player.
