format: 1
name: Curtain of Light
mana_cost: "{1}{W}"
colors: [white]
types: [Instant]
text: |-
  Cast this spell only during combat after blockers are declared.
  Target unblocked attacking creature becomes blocked.
  Draw a card.
