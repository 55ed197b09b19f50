format: 1
name: Opt
mana_cost: "{U}"
colors: [blue]
types: [Instant]
keywords: [Scry]
text: |-
  Scry 1.
  Draw a card.
