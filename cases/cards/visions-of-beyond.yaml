format: 1
name: Visions of Beyond
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Draw a card. If a graveyard has twenty or more cards in it, draw three cards instead.
