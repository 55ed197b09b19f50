format: 1
name: Final Fortune
mana_cost: "{R}{R}"
colors: [red]
types: [Instant]
text: |-
  Take an extra turn after this one. At the beginning of that turn's end step, you lose the game.
