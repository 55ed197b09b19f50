format: 1
name: Heartless Act
mana_cost: "{1}{B}"
colors: [black]
types: [Instant]
text: |-
  Choose one —
  • Destroy target creature with no counters on it.
  • Remove up to three counters from target creature.
