format: 1
name: Ancestral Vision
colors: [blue]
types: [Sorcery]
keywords: [Suspend]
text: |-
  Suspend 4—{U}
  Target player draws three cards.
