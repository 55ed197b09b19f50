format: 1
id: commander-must-be-a-legendary-creature
title: A deck is legal with a legendary creature as commander, and not with a nonlegendary one
rules:
  2026-04: ["903.3"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: 'Isamaru, Hound of Konda', commander: true}]
    library: [99 Plains]
  - name: Bianca
    command: [{card: Savannah Lions, commander: true}]
    library: [99 Plains]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
