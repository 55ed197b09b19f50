format: 1
name: Band Together
mana_cost: "{2}{G}"
colors: [green]
types: [Instant]
text: |-
  Up to two target creatures you control each deal damage equal to their power to another target creature.
