format: 1
name: Skyshroud Blessing
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
text: |-
  All lands gain shroud until end of turn.
  Draw a card.
