format: 1
name: Fog Patch
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
text: |-
  Cast this spell only during the declare blockers step.
  Attacking creatures become blocked.
