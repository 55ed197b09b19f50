format: 1
name: Preordain
mana_cost: "{U}"
colors: [blue]
types: [Sorcery]
keywords: [Scry]
text: |-
  Scry 2, then draw a card.
