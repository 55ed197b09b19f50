format: 1
name: Silence
mana_cost: "{W}"
colors: [white]
types: [Instant]
text: |-
  Your opponents can't cast spells this turn.
