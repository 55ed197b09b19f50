format: 1
name: Last Gasp
mana_cost: "{1}{B}"
colors: [black]
types: [Instant]
text: |-
  Target creature gets -3/-3 until end of turn.
