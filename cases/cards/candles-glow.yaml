format: 1
name: Candles' Glow
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
subtypes: [Arcane]
keywords: [Splice]
text: |-
  Prevent the next 3 damage that would be dealt to any target this turn. You gain life equal to the damage prevented this way.
  Splice onto Arcane {1}{W}
