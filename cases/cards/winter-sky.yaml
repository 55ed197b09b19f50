format: 1
name: Winter Sky
mana_cost: "{R}"
colors: [red]
types: [Sorcery]
text: |-
  Flip a coin. If you win the flip, Winter Sky deals 1 damage to each creature and each player. If you lose the flip, each player draws a card.
