format: 1
name: Cremate
mana_cost: "{B}"
colors: [black]
types: [Instant]
text: |-
  Exile target card from a graveyard.
  Draw a card.
