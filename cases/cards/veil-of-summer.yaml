format: 1
name: Veil of Summer
mana_cost: "{G}"
colors: [green]
types: [Instant]
text: |-
  Draw a card if an opponent has cast a blue or black spell this turn. Spells you control can't be countered this turn. You and permanents you control gain hexproof from blue and from black until end of turn.
