format: 1
name: Lightning Strike
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Lightning Strike deals 3 damage to any target.
