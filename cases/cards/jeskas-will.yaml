format: 1
name: Jeska's Will
mana_cost: "{2}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Choose one. If you control a commander as you cast this spell, you may choose both instead.
  • Add {R} for each card in target opponent's hand.
  • Exile the top three cards of your library. You may play them this turn.
