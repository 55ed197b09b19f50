format: 1
name: Defensive Maneuvers
mana_cost: "{3}{W}"
colors: [white]
types: [Instant]
text: |-
  Creatures of the creature type of your choice get +0/+4 until end of turn.
