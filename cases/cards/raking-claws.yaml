format: 1
name: Raking Claws
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
keywords: [Cycling]
text: |-
  Target creature gains double strike until end of turn.
  Cycling {2}
