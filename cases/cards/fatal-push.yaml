format: 1
name: Fatal Push
mana_cost: "{B}"
colors: [black]
types: [Instant]
keywords: [Revolt]
text: |-
  Destroy target creature if it has mana value 2 or less.
  Revolt — Destroy that creature if it has mana value 4 or less instead if a permanent left the battlefield under your control this turn.
