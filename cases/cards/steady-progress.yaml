format: 1
name: Steady Progress
mana_cost: "{2}{U}"
colors: [blue]
types: [Instant]
keywords: [Proliferate]
text: |-
  Proliferate.
  Draw a card.
