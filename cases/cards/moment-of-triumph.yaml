format: 1
name: Moment of Triumph
mana_cost: "{W}"
colors: [white]
types: [Instant]
text: |-
  Target creature gets +2/+2 until end of turn. You gain 2 life.
