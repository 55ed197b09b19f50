format: 1
name: Unleash Fury
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
keywords: [Double]
text: |-
  Double the power of target creature until end of turn.
