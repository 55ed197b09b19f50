format: 1
name: Act on Impulse
mana_cost: "{2}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Exile the top three cards of your library. Until end of turn, you may play those cards.
