format: 1
name: Puncture Blast
mana_cost: "{2}{R}"
colors: [red]
types: [Instant]
keywords: [Wither]
text: |-
  Wither
  Puncture Blast deals 3 damage to any target.
