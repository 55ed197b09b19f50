format: 1
name: Terror
mana_cost: "{1}{B}"
colors: [black]
types: [Instant]
text: |-
  Destroy target nonartifact, nonblack creature. It can't be regenerated.
