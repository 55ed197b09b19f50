format: 1
name: Shatter
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Destroy target artifact.
