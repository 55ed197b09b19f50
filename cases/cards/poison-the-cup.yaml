format: 1
name: Poison the Cup
mana_cost: "{1}{B}{B}"
colors: [black]
types: [Instant]
keywords: [Foretell, Scry]
text: |-
  Destroy target creature. If this spell was foretold, scry 2.
  Foretell {1}{B}
