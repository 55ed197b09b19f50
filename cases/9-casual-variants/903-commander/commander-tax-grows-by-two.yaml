format: 1
id: commander-tax-grows-by-two
title: A commander that was cast twice from the command zone costs four more
rules:
  2026-04: ["903.8"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Forest]
    command: [{card: 'Isamaru, Hound of Konda', commander: true, casts: 2}]
    battlefield: [4 Plains]
  - name: Bianca
steps:
  - {cast: 'Isamaru, Hound of Konda', by: Alex, refused: true}
  - {play: Forest, by: Alex}
  - {cast: 'Isamaru, Hound of Konda', by: Alex}
  - expect:
      cards: {'Isamaru, Hound of Konda': {zone: stack}, Forest: {tapped: true}}
