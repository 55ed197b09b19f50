format: 1
name: Abrupt Decay
mana_cost: "{B}{G}"
colors: [black, green]
types: [Instant]
text: |-
  This spell can't be countered.
  Destroy target nonland permanent with mana value 3 or less.
