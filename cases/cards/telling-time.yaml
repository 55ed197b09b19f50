format: 1
name: Telling Time
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Look at the top three cards of your library. Put one of those cards into your hand, one on top of your library, and one on the bottom of your library.
