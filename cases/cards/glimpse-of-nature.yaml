format: 1
name: Glimpse of Nature
mana_cost: "{G}"
colors: [green]
types: [Sorcery]
text: |-
  Whenever you cast a creature spell this turn, draw a card.
