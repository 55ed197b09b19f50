format: 1
name: Leyline of Abundance
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Enchantment]
text: |-
  If this card is in your opening hand, you may begin the game with it on the battlefield.
  Whenever you tap a creature for mana, add an additional {G}.
  {6}{G}{G}: Put a +1/+1 counter on each creature you control.
