format: 1
name: Contact Other Plane
mana_cost: "{3}{U}"
colors: [blue]
types: [Instant]
keywords: [Scry]
text: |-
  Roll a d20.
  1—9 | Draw two cards.
  10—19 | Scry 2, then draw two cards.
  20 | Scry 3, then draw three cards.
