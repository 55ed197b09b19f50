format: 1
name: Stun
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Target creature can't block this turn.
  Draw a card.
