format: 1
name: Liliana's Contract
mana_cost: "{3}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  When this enchantment enters, you draw four cards and you lose 4 life.
  At the beginning of your upkeep, if you control four or more Demons with different names, you win the game.
