format: 1
name: Heed the Mists
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Sorcery]
subtypes: [Arcane]
keywords: [Mill]
text: |-
  Mill a card, then draw cards equal to the milled card's mana value.
