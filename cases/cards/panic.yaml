format: 1
name: Panic
mana_cost: "{R}"
colors: [red]
types: [Instant]
text: |-
  Cast this spell only during combat before blockers are declared.
  Target creature can't block this turn.
  Draw a card at the beginning of the next turn's upkeep.
