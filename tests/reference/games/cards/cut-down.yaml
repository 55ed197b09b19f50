format: 1
name: Cut Down
mana_cost: "{B}"
colors: [black]
types: [Instant]
text: |-
  Destroy target creature with total power and toughness 5 or less.
