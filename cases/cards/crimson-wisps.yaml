format: 1
name: Crimson Wisps
mana_cost: "{R}"
colors: [red]
types: [Instant]
text: |-
  Target creature becomes red and gains haste until end of turn.
  Draw a card.
