format: 1
name: Kaya's Guile
mana_cost: "{1}{W}{B}"
colors: [white, black]
types: [Instant]
keywords: [Entwine]
text: |-
  Choose two —
  • Each opponent sacrifices a creature of their choice.
  • Exile all opponents' graveyards.
  • Create a 1/1 white and black Spirit creature token with flying.
  • You gain 4 life.
  Entwine {3}
