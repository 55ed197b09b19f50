format: 1
name: Get a Leg Up
mana_cost: "{G}"
colors: [green]
types: [Instant]
text: |-
  Until end of turn, target creature gets +1/+1 for each creature you control and gains reach.
