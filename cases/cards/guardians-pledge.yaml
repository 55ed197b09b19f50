format: 1
name: Guardians' Pledge
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Instant]
text: |-
  White creatures you control get +2/+2 until end of turn.
