format: 1
name: Break Open
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Turn target face-down creature an opponent controls face up.
