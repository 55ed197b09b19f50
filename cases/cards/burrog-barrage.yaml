format: 1
name: Burrog Barrage
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
text: |-
  Target creature you control gets +1/+0 until end of turn if you've cast another instant or sorcery spell this turn. Then it deals damage equal to its power to up to one target creature an opponent controls.
