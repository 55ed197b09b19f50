format: 1
name: Mandate of Peace
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
text: |-
  Cast this spell only during combat.
  Your opponents can't cast spells this turn.
  End the combat phase.
