format: 1
name: Titanic Growth
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
text: |-
  Target creature gets +4/+4 until end of turn.
