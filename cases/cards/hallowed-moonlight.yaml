format: 1
name: Hallowed Moonlight
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
text: |-
  Until end of turn, if a creature would enter and it wasn't cast, exile it instead.
  Draw a card.
