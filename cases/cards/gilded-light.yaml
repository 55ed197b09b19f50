format: 1
name: Gilded Light
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
keywords: [Cycling]
text: |-
  You gain shroud until end of turn.
  Cycling {2}
