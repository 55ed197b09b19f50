format: 1
name: Insist
mana_cost: "{G}"
colors: [green]
types: [Sorcery]
text: |-
  The next creature spell you cast this turn can't be countered.
  Draw a card.
