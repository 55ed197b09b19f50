format: 1
name: Behold the Multiverse
mana_cost: "{3}{U}"
colors: [blue]
types: [Instant]
keywords: [Foretell, Scry]
text: |-
  Scry 2, then draw two cards.
  Foretell {1}{U}
