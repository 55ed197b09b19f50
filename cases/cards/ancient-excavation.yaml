format: 1
name: Ancient Excavation
mana_cost: "{2}{U}{B}"
colors: [blue, black]
types: [Instant]
keywords: [Basic landcycling, Cycling, Landcycling, Typecycling]
text: |-
  Draw cards equal to the number of cards in your hand, then discard a card for each card drawn this way.
  Basic landcycling {2}
