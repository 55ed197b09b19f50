format: 1
id: commander-deck-is-singleton
title: A deck may repeat basic lands but no other card
rules:
  2026-04: ["903.5b"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: 'Isamaru, Hound of Konda', commander: true}]
    library: [97 Plains, Serra Angel, Savannah Lions]
  - name: Bianca
    command: [{card: 'Isamaru, Hound of Konda', commander: true}]
    library: [97 Plains, 2 Serra Angel]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
