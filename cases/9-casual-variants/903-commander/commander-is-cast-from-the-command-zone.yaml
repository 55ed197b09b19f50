format: 1
id: commander-is-cast-from-the-command-zone
title: Its owner casts a commander from the command zone for its mana cost, and another player can't
rules:
  2026-04: ["903.8"]
game: {variant: commander}
players:
  - name: Alex
    command: [{card: 'Isamaru, Hound of Konda', commander: true}]
    battlefield: [Plains]
  - name: Bianca
    battlefield: [Plains]
branches:
  - name: owner
    steps:
      - {cast: 'Isamaru, Hound of Konda', by: Alex}
      - resolve: all
      - expect:
          cards: {'Isamaru, Hound of Konda': {zone: battlefield}}
  - name: opponent
    steps:
      - advance: {turn: Bianca, step: main-1}
      - {cast: 'Isamaru, Hound of Konda', by: Bianca, refused: true}
