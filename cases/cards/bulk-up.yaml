format: 1
name: Bulk Up
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
keywords: [Double, Flashback]
text: |-
  Double target creature's power until end of turn.
  Flashback {4}{R}{R}
