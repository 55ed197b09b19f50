format: 1
name: Sulfuric Vortex
mana_cost: "{1}{R}{R}"
colors: [red]
types: [Enchantment]
text: |-
  At the beginning of each player's upkeep, this enchantment deals 2 damage to that player.
  If a player would gain life, that player gains no life instead.
