format: 1
name: Glacial Ray
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
subtypes: [Arcane]
keywords: [Splice]
text: |-
  Glacial Ray deals 2 damage to any target.
  Splice onto Arcane {1}{R}
