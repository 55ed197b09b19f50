format: 1
name: Light Up the Stage
mana_cost: "{2}{R}"
colors: [red]
types: [Sorcery]
keywords: [Spectacle]
text: |-
  Spectacle {R}
  Exile the top two cards of your library. Until the end of your next turn, you may play those cards.
