format: 1
name: Rush of Knowledge
mana_cost: "{4}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Draw cards equal to the greatest mana value among permanents you control.
