format: 1
name: Worldly Tutor
mana_cost: "{G}"
colors: [green]
types: [Instant]
text: |-
  Search your library for a creature card, reveal it, then shuffle and put the card on top.
