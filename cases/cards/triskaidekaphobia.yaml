format: 1
name: Triskaidekaphobia
mana_cost: "{3}{B}"
colors: [black]
types: [Enchantment]
text: |-
  At the beginning of your upkeep, choose one —
  • Each player with exactly 13 life loses the game, then each player gains 1 life.
  • Each player with exactly 13 life loses the game, then each player loses 1 life.
