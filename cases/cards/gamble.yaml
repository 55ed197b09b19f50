format: 1
name: Gamble
mana_cost: "{R}"
colors: [red]
types: [Sorcery]
text: |-
  Search your library for a card, put that card into your hand, discard a card at random, then shuffle.
