format: 1
name: Misleading Motes
mana_cost: "{3}{U}"
colors: [blue]
types: [Instant]
text: |-
  Target creature's owner puts it on their choice of the top or bottom of their library.
