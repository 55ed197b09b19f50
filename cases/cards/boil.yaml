format: 1
name: Boil
mana_cost: "{3}{R}"
colors: [red]
types: [Instant]
text: |-
  Destroy all Islands.
