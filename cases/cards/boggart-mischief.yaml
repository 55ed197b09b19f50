format: 1
name: Boggart Mischief
mana_cost: "{2}{B}"
colors: [black]
types: [Kindred, Enchantment]
subtypes: [Goblin]
keywords: [Blight]
text: |-
  When this enchantment enters, you may blight 1. If you do, create two 1/1 black and red Goblin creature tokens.
  Whenever a Goblin creature you control dies, each opponent loses 1 life and you gain 1 life.
