format: 1
name: Mystic Reflection
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
keywords: [Foretell]
text: |-
  Choose target nonlegendary creature. The next time one or more creatures or planeswalkers enter this turn, they enter as copies of the chosen creature.
  Foretell {U}
