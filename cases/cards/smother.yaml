format: 1
name: Smother
mana_cost: "{1}{B}"
colors: [black]
types: [Instant]
text: |-
  Destroy target creature with mana value 3 or less. It can't be regenerated.
