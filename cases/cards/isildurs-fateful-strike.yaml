format: 1
name: Isildur's Fateful Strike
mana_cost: "{2}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Instant]
text: |-
  Destroy target creature. If its controller has more than four cards in hand, they exile cards from their hand equal to the difference.
