format: 1
name: Fate Transfer
mana_cost: "{1}{U/B}"
colors: [blue, black]
types: [Instant]
text: |-
  Move all counters from target creature onto another target creature.
