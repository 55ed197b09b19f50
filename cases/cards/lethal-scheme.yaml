format: 1
name: Lethal Scheme
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Instant]
keywords: [Connive, Convoke]
text: |-
  Convoke
  Destroy target creature or planeswalker. Each creature that convoked this spell connives.
