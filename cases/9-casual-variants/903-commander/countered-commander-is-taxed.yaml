format: 1
id: countered-commander-is-taxed
title: A countered commander can go back to the command zone, and costs two more next time
rules:
  2026-04: ["903.8", "903.9a"]
game: {variant: commander}
players:
  - name: Alex
    command: [{card: 'Isamaru, Hound of Konda', commander: true}]
    battlefield: [4 Plains]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island]
steps:
  - {cast: 'Isamaru, Hound of Konda', by: Alex}
  - {cast: Counterspell, by: Bianca, targets: ['Isamaru, Hound of Konda']}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
  - {cast: 'Isamaru, Hound of Konda', by: Alex}
  - expect:
      cards: {'Isamaru, Hound of Konda': {zone: stack}}
      count: [{name: Plains, tapped: true, is: 4}]
