format: 1
name: Electrickery
mana_cost: "{R}"
colors: [red]
types: [Instant]
keywords: [Overload]
text: |-
  Electrickery deals 1 damage to target creature you don't control.
  Overload {1}{R}
