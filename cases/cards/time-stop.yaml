format: 1
name: Time Stop
mana_cost: "{4}{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  End the turn.
