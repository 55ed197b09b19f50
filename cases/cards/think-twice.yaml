format: 1
name: Think Twice
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
keywords: [Flashback]
text: |-
  Draw a card.
  Flashback {2}{U}
