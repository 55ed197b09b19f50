format: 1
name: Swift Kick
mana_cost: "{3}{R}"
colors: [red]
types: [Instant]
keywords: [Fight]
text: |-
  Target creature you control gets +1/+0 until end of turn. It fights target creature you don't control.
