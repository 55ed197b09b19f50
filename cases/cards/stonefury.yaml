format: 1
name: Stonefury
mana_cost: "{3}{R}{R}"
colors: [red]
types: [Instant]
text: |-
  Stonefury deals damage to target creature equal to the number of lands you control.
