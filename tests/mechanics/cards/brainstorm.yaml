format: 1
name: Brainstorm
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Draw three cards, then put two cards from your hand on top of your library in any order.
