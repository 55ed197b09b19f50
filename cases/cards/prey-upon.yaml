format: 1
name: Prey Upon
mana_cost: "{G}"
colors: [green]
types: [Sorcery]
keywords: [Fight]
text: |-
  Target creature you control fights target creature you don't control.
