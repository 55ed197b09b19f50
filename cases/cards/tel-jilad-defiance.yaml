format: 1
name: Tel-Jilad Defiance
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
text: |-
  Target creature gains protection from artifacts until end of turn.
  Draw a card.
