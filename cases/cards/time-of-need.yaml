format: 1
name: Time of Need
mana_cost: "{1}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Search your library for a legendary creature card, reveal it, put it into your hand, then shuffle.
