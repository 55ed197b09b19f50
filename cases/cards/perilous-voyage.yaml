format: 1
name: Perilous Voyage
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
keywords: [Scry]
text: |-
  Return target nonland permanent you don't control to its owner's hand. If its mana value was 2 or less, scry 2.
