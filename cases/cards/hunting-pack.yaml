format: 1
name: Hunting Pack
mana_cost: "{5}{G}{G}"
colors: [green]
types: [Instant]
keywords: [Storm]
text: |-
  Create a 4/4 green Beast creature token.
  Storm
