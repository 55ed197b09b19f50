format: 1
name: Aggressive Urge
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
text: |-
  Target creature gets +1/+1 until end of turn.
  Draw a card.
