format: 1
name: Turf Wound
mana_cost: "{2}{R}"
colors: [red]
types: [Instant]
text: |-
  Target player can't play lands this turn.
  Draw a card.
