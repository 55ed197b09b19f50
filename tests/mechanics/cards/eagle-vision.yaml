format: 1
name: Eagle Vision
mana_cost: "{4}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Freerunning]
text: |-
  Freerunning {1}{U}
  Draw three cards.
