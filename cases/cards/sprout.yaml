format: 1
name: Sprout
mana_cost: "{G}"
colors: [green]
types: [Instant]
text: |-
  Create a 1/1 green Saproling creature token.
