format: 1
name: Beacon of Immortality
mana_cost: "{5}{W}"
colors: [white]
types: [Instant]
keywords: [Double]
text: |-
  Double target player's life total. Shuffle Beacon of Immortality into its owner's library.
