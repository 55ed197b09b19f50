format: 1
name: Gut Shot
mana_cost: "{R/P}"
colors: [red]
types: [Instant]
text: |-
  Gut Shot deals 1 damage to any target.
