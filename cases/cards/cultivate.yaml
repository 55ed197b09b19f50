format: 1
name: Cultivate
mana_cost: "{2}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Search your library for up to two basic land cards, reveal those cards, put one onto the battlefield tapped and the other into your hand, then shuffle.
