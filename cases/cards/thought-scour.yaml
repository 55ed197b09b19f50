format: 1
name: Thought Scour
mana_cost: "{U}"
colors: [blue]
types: [Instant]
keywords: [Mill]
text: |-
  Target player mills two cards.
  Draw a card.
