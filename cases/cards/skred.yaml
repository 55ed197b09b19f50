format: 1
name: Skred
mana_cost: "{R}"
colors: [red]
types: [Instant]
text: |-
  Skred deals damage to target creature equal to the number of snow permanents you control.
