format: 1
name: Hydrosurge
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Target creature gets -5/-0 until end of turn.
