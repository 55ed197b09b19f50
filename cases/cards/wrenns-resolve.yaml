format: 1
name: Wrenn's Resolve
mana_cost: "{1}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Exile the top two cards of your library. Until the end of your next turn, you may play those cards.
