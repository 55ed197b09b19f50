format: 1
name: Dwell on the Past
mana_cost: "{G}"
colors: [green]
types: [Sorcery]
text: |-
  Target player shuffles up to four target cards from their graveyard into their library.
