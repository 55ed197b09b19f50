format: 1
name: Demon Bolt
mana_cost: "{2}{R}"
colors: [red]
types: [Instant]
keywords: [Foretell]
text: |-
  Demon Bolt deals 4 damage to target creature or planeswalker.
  Foretell {R}
