format: 1
name: Consider
mana_cost: "{U}"
colors: [blue]
types: [Instant]
keywords: [Surveil]
text: |-
  Surveil 1.
  Draw a card.
