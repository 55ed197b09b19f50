format: 1
name: Run Out of Town
mana_cost: "{3}{U}"
colors: [blue]
types: [Instant]
text: |-
  The owner of target nonland permanent puts it on their choice of the top or bottom of their library.
