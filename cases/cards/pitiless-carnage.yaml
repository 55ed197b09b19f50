format: 1
name: Pitiless Carnage
mana_cost: "{3}{B}"
colors: [black]
types: [Sorcery]
keywords: [Plot]
text: |-
  Sacrifice any number of permanents you control, then draw that many cards.
  Plot {1}{B}{B}
