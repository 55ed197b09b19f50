format: 1
name: Manabond
mana_cost: "{G}"
colors: [green]
types: [Enchantment]
text: |-
  At the beginning of your end step, you may reveal your hand and put all land cards from it onto the battlefield. If you do, discard your hand.
