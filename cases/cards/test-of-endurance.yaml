format: 1
name: Test of Endurance
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Enchantment]
text: |-
  At the beginning of your upkeep, if you have 50 or more life, you win the game.
