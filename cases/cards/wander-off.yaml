format: 1
name: Wander Off
mana_cost: "{3}{B}"
colors: [black]
types: [Instant]
text: |-
  Exile target creature.
