format: 1
name: Past in Flames
mana_cost: "{3}{R}"
colors: [red]
types: [Sorcery]
keywords: [Flashback]
text: |-
  Each instant and sorcery card in your graveyard gains flashback until end of turn. The flashback cost is equal to its mana cost.
  Flashback {4}{R}
