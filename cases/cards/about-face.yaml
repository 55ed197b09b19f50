format: 1
name: About Face
mana_cost: "{R}"
colors: [red]
types: [Instant]
text: |-
  Switch target creature's power and toughness until end of turn.
