format: 1
name: Leyline of Singularity
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  If this card is in your opening hand, you may begin the game with it on the battlefield.
  All nonland permanents are legendary.
