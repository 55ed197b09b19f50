format: 1
name: Chance Encounter
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Enchantment]
text: |-
  Whenever you win a coin flip, put a luck counter on this enchantment.
  At the beginning of your upkeep, if this enchantment has ten or more luck counters on it, you win the game.
