format: 1
name: Recoup
mana_cost: "{1}{R}"
colors: [red]
types: [Sorcery]
keywords: [Flashback]
text: |-
  Target sorcery card in your graveyard gains flashback until end of turn. The flashback cost is equal to its mana cost.
  Flashback {3}{R}
