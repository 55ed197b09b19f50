format: 1
name: Awe Strike
mana_cost: "{W}"
colors: [white]
types: [Instant]
text: |-
  The next time target creature would deal damage this turn, prevent that damage. You gain life equal to the damage prevented this way.
