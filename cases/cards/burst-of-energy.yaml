format: 1
name: Burst of Energy
mana_cost: "{W}"
colors: [white]
types: [Instant]
text: |-
  Untap target permanent.
