format: 1
name: Outnumber
mana_cost: "{R}"
colors: [red]
types: [Instant]
text: |-
  Outnumber deals damage to target creature equal to the number of creatures you control.
