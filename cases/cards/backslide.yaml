format: 1
name: Backslide
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
keywords: [Cycling]
text: |-
  Turn target creature with a morph ability face down.
  Cycling {U}
