format: 1
name: Aetherspouts
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  For each attacking creature, its owner puts it on their choice of the top or bottom of their library.
