format: 1
name: Befuddle
mana_cost: "{2}{U}"
colors: [blue]
types: [Instant]
text: |-
  Target creature gets -4/-0 until end of turn.
  Draw a card.
