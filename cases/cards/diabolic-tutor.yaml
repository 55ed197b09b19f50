format: 1
name: Diabolic Tutor
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Search your library for a card, put that card into your hand, then shuffle.
