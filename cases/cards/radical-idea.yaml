format: 1
name: Radical Idea
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
keywords: [Jump, Jump-start]
text: |-
  Draw a card.
  Jump-start
