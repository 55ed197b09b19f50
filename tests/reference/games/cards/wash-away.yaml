format: 1
name: Wash Away
mana_cost: "{U}"
colors: [blue]
types: [Instant]
keywords: [Cleave]
text: |-
  Cleave {1}{U}{U}
  Counter target spell [that wasn't cast from its owner's hand].
