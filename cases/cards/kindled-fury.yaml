format: 1
name: Kindled Fury
mana_cost: "{R}"
colors: [red]
types: [Instant]
text: |-
  Target creature gets +1/+0 and gains first strike until end of turn.
