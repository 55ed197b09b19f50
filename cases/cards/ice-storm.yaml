format: 1
name: Ice Storm
mana_cost: "{2}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Destroy target land.
