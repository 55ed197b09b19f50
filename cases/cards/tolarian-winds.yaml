format: 1
name: Tolarian Winds
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Discard all the cards in your hand, then draw that many cards.
