format: 1
name: Fiery Temper
mana_cost: "{1}{R}{R}"
colors: [red]
types: [Instant]
keywords: [Madness]
text: |-
  Fiery Temper deals 3 damage to any target.
  Madness {R}
