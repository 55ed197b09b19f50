format: 1
name: Inspiration
mana_cost: "{3}{U}"
colors: [blue]
types: [Instant]
text: |-
  Target player draws two cards.
