format: 1
name: Sure Strike
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Target creature gets +3/+0 and gains first strike until end of turn.
