format: 1
name: Expedite
mana_cost: "{R}"
colors: [red]
types: [Instant]
text: |-
  Target creature gains haste until end of turn.
  Draw a card.
