format: 1
name: Incite
mana_cost: "{R}"
colors: [red]
types: [Instant]
text: |-
  Target creature becomes red until end of turn and attacks this turn if able.
