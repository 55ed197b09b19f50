format: 1
name: Splendid Agony
mana_cost: "{2}{B}"
colors: [black]
types: [Instant]
text: |-
  Distribute two -1/-1 counters among one or two target creatures.
