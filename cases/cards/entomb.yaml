format: 1
name: Entomb
mana_cost: "{B}"
colors: [black]
types: [Instant]
text: |-
  Search your library for a card, put that card into your graveyard, then shuffle.
