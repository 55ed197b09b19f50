format: 1
name: Pinpoint Avalanche
mana_cost: "{3}{R}{R}"
colors: [red]
types: [Instant]
text: |-
  Pinpoint Avalanche deals 4 damage to target creature. The damage can't be prevented.
