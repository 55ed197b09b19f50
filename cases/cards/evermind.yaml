format: 1
name: Evermind
colors: [blue]
types: [Instant]
subtypes: [Arcane]
keywords: [Splice]
text: |-
  Draw a card.
  Splice onto Arcane {1}{U}
