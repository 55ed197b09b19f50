format: 1
name: Goblinslide
mana_cost: "{2}{R}"
colors: [red]
types: [Enchantment]
text: |-
  Whenever you cast a noncreature spell, you may pay {1}. If you do, create a 1/1 red Goblin creature token with haste.
