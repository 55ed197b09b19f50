format: 1
name: Pop Quiz
mana_cost: "{2}{U}"
colors: [blue]
types: [Instant]
keywords: [Learn]
text: |-
  Draw a card.
  Learn.
