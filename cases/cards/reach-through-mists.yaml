format: 1
name: Reach Through Mists
mana_cost: "{U}"
colors: [blue]
types: [Instant]
subtypes: [Arcane]
text: |-
  Draw a card.
