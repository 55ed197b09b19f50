format: 1
name: Shadow Rift
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Target creature gains shadow until end of turn.
  Draw a card.
