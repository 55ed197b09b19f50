format: 1
name: Demonic Tutor
mana_cost: "{1}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Search your library for a card, put that card into your hand, then shuffle.
