format: 1
name: Orim's Chant
mana_cost: "{W}"
colors: [white]
types: [Instant]
keywords: [Kicker]
text: |-
  Kicker {W}
  Target player can't cast spells this turn. If this spell was kicked, creatures can't attack this turn.
