format: 1
name: Flame Spill
mana_cost: "{2}{R}"
colors: [red]
types: [Instant]
text: |-
  Flame Spill deals 4 damage to target creature. Excess damage is dealt to that creature's controller instead.
