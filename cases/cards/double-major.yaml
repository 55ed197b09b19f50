format: 1
name: Double Major
mana_cost: "{G}{U}"
colors: [blue, green]
types: [Instant]
text: |-
  Copy target creature spell you control, except it isn't legendary if the spell is legendary.
