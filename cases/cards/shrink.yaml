format: 1
name: Shrink
mana_cost: "{G}"
colors: [green]
types: [Instant]
text: |-
  Target creature gets -5/-0 until end of turn.
