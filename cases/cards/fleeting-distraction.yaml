format: 1
name: Fleeting Distraction
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Target creature gets -1/-0 until end of turn.
  Draw a card.
