format: 1
name: Glittering Wish
mana_cost: "{G}{W}"
colors: [white, green]
types: [Sorcery]
text: |-
  You may reveal a multicolored card you own from outside the game and put it into your hand. Exile Glittering Wish.
