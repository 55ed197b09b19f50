format: 1
name: Reset
mana_cost: "{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  Cast this spell only during an opponent's turn after their upkeep step.
  Untap all lands you control.
