format: 1
name: Altar's Reap
mana_cost: "{1}{B}"
colors: [black]
types: [Instant]
text: |-
  As an additional cost to cast this spell, sacrifice a creature.
  Draw two cards.
