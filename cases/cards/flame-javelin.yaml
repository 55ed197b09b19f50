format: 1
name: Flame Javelin
mana_cost: "{2/R}{2/R}{2/R}"
colors: [red]
types: [Instant]
text: |-
  Flame Javelin deals 4 damage to any target.
