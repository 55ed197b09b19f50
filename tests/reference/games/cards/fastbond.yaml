format: 1
name: Fastbond
mana_cost: "{G}"
colors: [green]
types: [Enchantment]
text: |-
  You may play any number of lands on each of your turns.
  Whenever you play a land, if it wasn't the first land you played this turn, this enchantment deals 1 damage to you.
