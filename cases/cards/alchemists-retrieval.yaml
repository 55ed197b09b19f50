format: 1
name: Alchemist's Retrieval
mana_cost: "{U}"
colors: [blue]
types: [Instant]
keywords: [Cleave]
text: |-
  Cleave {1}{U}
  Return target nonland permanent [you control] to its owner's hand.
