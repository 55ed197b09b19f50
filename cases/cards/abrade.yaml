format: 1
name: Abrade
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Choose one —
  • Abrade deals 3 damage to target creature.
  • Destroy target artifact.
