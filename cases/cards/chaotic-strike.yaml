format: 1
name: Chaotic Strike
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Cast this spell only during combat after blockers are declared.
  Flip a coin. If you win the flip, target creature gets +1/+1 until end of turn.
  Draw a card.
