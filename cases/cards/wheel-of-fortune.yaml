format: 1
name: Wheel of Fortune
mana_cost: "{2}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Each player discards their hand, then draws seven cards.
