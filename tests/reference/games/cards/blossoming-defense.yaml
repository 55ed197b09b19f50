format: 1
name: Blossoming Defense
mana_cost: "{G}"
colors: [green]
types: [Instant]
text: |-
  Target creature you control gets +2/+2 and gains hexproof until end of turn.
