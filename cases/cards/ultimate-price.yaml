format: 1
name: Ultimate Price
mana_cost: "{1}{B}"
colors: [black]
types: [Instant]
text: |-
  Destroy target monocolored creature.
