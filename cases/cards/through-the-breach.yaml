format: 1
name: Through the Breach
mana_cost: "{4}{R}"
colors: [red]
types: [Instant]
subtypes: [Arcane]
keywords: [Splice]
text: |-
  You may put a creature card from your hand onto the battlefield. That creature gains haste. Sacrifice that creature at the beginning of the next end step.
  Splice onto Arcane {2}{R}{R}
