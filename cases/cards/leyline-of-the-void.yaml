format: 1
name: Leyline of the Void
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Enchantment]
text: |-
  If this card is in your opening hand, you may begin the game with it on the battlefield.
  If a card would be put into an opponent's graveyard from anywhere, exile it instead.
