format: 1
name: Ranger's Guile
mana_cost: "{G}"
colors: [green]
types: [Instant]
text: |-
  Target creature you control gets +1/+1 and gains hexproof until end of turn.
