format: 1
name: Double Cleave
mana_cost: "{1}{R/W}"
colors: [white, red]
types: [Instant]
text: |-
  Target creature gains double strike until end of turn.
