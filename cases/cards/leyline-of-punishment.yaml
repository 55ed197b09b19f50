format: 1
name: Leyline of Punishment
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Enchantment]
text: |-
  If this card is in your opening hand, you may begin the game with it on the battlefield.
  Players can't gain life.
  Damage can't be prevented.
