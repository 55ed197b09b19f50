format: 1
name: Wolf Strike
mana_cost: "{2}{G}"
colors: [green]
types: [Instant]
text: |-
  Target creature you control gets +2/+0 until end of turn if it's night. Then it deals damage equal to its power to target creature you don't control.
