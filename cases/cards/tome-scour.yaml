format: 1
name: Tome Scour
mana_cost: "{U}"
colors: [blue]
types: [Sorcery]
keywords: [Mill]
text: |-
  Target player mills five cards.
