format: 1
name: Alabaster Potion
mana_cost: "{X}{W}{W}"
colors: [white]
types: [Instant]
text: |-
  Choose one —
  • Target player gains X life.
  • Prevent the next X damage that would be dealt to any target this turn.
