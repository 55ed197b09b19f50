format: 1
id: commander-may-skip-hand-and-library
title: Its owner may put a commander in the command zone instead of the hand or library
rules:
  2026-04: ["903.9b"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Unsummon, Time Ebb]
    battlefield: [3 Island]
  - name: Bianca
    battlefield: [{card: 'Isamaru, Hound of Konda', commander: true}]
branches:
  - name: hand-replaced
    steps:
      - {cast: Unsummon, by: Alex, targets: ['Isamaru, Hound of Konda']}
      - resolve: all
        choices:
          - {by: Bianca, accept: true}
      - expect:
          cards: {'Isamaru, Hound of Konda': {zone: command}}
  - name: hand
    steps:
      - {cast: Unsummon, by: Alex, targets: ['Isamaru, Hound of Konda']}
      - resolve: all
        choices:
          - {by: Bianca, accept: false}
      - expect:
          cards: {'Isamaru, Hound of Konda': {zone: hand}}
  - name: library-replaced
    steps:
      - {cast: Time Ebb, by: Alex, targets: ['Isamaru, Hound of Konda']}
      - resolve: all
        choices:
          - {by: Bianca, accept: true}
      - expect:
          cards: {'Isamaru, Hound of Konda': {zone: command}}
