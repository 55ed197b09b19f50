format: 1
name: Vivify
mana_cost: "{2}{G}"
colors: [green]
types: [Instant]
text: |-
  Target land becomes a 3/3 creature until end of turn. It's still a land.
  Draw a card.
