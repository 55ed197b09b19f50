format: 1
name: Cerebral Download
mana_cost: "{4}{U}"
colors: [blue]
types: [Instant]
keywords: [Surveil]
text: |-
  Surveil X, where X is the number of artifacts you control. Then draw three cards.
