format: 1
name: Spirit Water Revival
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Waterbend]
text: |-
  As an additional cost to cast this spell, you may waterbend {6}.
  Draw two cards. If this spell's additional cost was paid, instead shuffle your graveyard into your library, draw seven cards, and you have no maximum hand size for the rest of the game.
  Exile Spirit Water Revival.
