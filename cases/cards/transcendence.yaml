format: 1
name: Transcendence
mana_cost: "{3}{W}{W}{W}"
colors: [white]
types: [Enchantment]
text: |-
  You don't lose the game for having 0 or less life.
  When you have 20 or more life, you lose the game.
  Whenever you lose life, you gain 2 life for each 1 life you lost.
