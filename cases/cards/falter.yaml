format: 1
name: Falter
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Creatures without flying can't block this turn.
