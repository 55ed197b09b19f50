format: 1
name: Steelshaper's Gift
mana_cost: "{W}"
colors: [white]
types: [Sorcery]
text: |-
  Search your library for an Equipment card, reveal that card, put it into your hand, then shuffle.
