format: 1
name: Burning Wish
mana_cost: "{1}{R}"
colors: [red]
types: [Sorcery]
text: |-
  You may reveal a sorcery card you own from outside the game and put it into your hand. Exile Burning Wish.
