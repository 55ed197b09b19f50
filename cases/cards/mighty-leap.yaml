format: 1
name: Mighty Leap
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
text: |-
  Target creature gets +2/+2 and gains flying until end of turn.
