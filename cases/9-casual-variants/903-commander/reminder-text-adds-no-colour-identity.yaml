format: 1
id: reminder-text-adds-no-colour-identity
title: The hybrid symbol in extort's reminder text doesn't keep a card out of a white deck, while one in a mana cost does
rules:
  2026-04: ["903.4c"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: 'Isamaru, Hound of Konda', commander: true}]
    library: [98 Plains, Syndic of Tithes]
  - name: Bianca
    command: [{card: 'Isamaru, Hound of Konda', commander: true}]
    library: [98 Plains, Mourning Thrull]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
