format: 1
name: Assassin's Trophy
mana_cost: "{B}{G}"
colors: [black, green]
types: [Instant]
text: |-
  Destroy target permanent an opponent controls. Its controller may search their library for a basic land card, put it onto the battlefield, then shuffle.
