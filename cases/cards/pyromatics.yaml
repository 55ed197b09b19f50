format: 1
name: Pyromatics
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
keywords: [Replicate]
text: |-
  Replicate {1}{R}
  Pyromatics deals 1 damage to any target.
