format: 1
name: Rabid Bite
mana_cost: "{1}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Target creature you control deals damage equal to its power to target creature you don't control.
