format: 1
name: Stream of Life
mana_cost: "{X}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Target player gains X life.
