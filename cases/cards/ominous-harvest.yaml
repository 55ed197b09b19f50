format: 1
name: Ominous Harvest
mana_cost: "{2}{B}"
colors: [black]
types: [Sorcery]
keywords: [Gravestorm]
text: |-
  Gravestorm
  Target player draws a card and loses 1 life.
