format: 1
name: Fling
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  As an additional cost to cast this spell, sacrifice a creature.
  Fling deals damage equal to the sacrificed creature's power to any target.
