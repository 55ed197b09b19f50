format: 1
id: commander-deck-has-exactly-a-hundred-cards
title: A deck of 100 cards with its commander is legal, and decks of 99 and 101 are not
rules:
  2026-04: ["903.5a"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: 'Isamaru, Hound of Konda', commander: true}]
    library: [99 Plains]
  - name: Bianca
    command: [{card: 'Isamaru, Hound of Konda', commander: true}]
    library: [98 Plains]
  - name: Carissa
    command: [{card: 'Isamaru, Hound of Konda', commander: true}]
    library: [100 Plains]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}, Carissa: {deck_legal: false}}
