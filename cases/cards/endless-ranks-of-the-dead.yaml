format: 1
name: Endless Ranks of the Dead
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  At the beginning of your upkeep, create X 2/2 black Zombie creature tokens, where X is half the number of Zombies you control, rounded down.
