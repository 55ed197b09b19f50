format: 1
name: Disfigure
mana_cost: "{B}"
colors: [black]
types: [Instant]
text: |-
  Target creature gets -2/-2 until end of turn.
