format: 1
name: Curate
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
keywords: [Surveil]
text: |-
  Surveil 2.
  Draw a card.
