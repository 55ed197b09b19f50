format: 1
name: Beast Within
mana_cost: "{2}{G}"
colors: [green]
types: [Instant]
text: |-
  Destroy target permanent. Its controller creates a 3/3 green Beast creature token.
