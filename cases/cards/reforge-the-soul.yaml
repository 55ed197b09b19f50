format: 1
name: Reforge the Soul
mana_cost: "{3}{R}{R}"
colors: [red]
types: [Sorcery]
keywords: [Miracle]
text: |-
  Each player discards their hand, then draws seven cards.
  Miracle {1}{R}
