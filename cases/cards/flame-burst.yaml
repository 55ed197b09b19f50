format: 1
name: Flame Burst
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Flame Burst deals X damage to any target, where X is 2 plus the number of cards named Flame Burst in all graveyards.
