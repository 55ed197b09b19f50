format: 1
id: same-mode-only-when-allowed
title: A mode may be repeated only where the card says so
rules:
  2026-04: ["700.2d"]
players:
  - name: Alex
    battlefield: [2 Plains, 2 Swamp, 3 Forest]
    hand: [Moment of Reckoning, Return from the Wilds]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
branches:
  - name: allowed
    steps:
      - {cast: Moment of Reckoning, by: Alex, targets: [Grizzly Bears, Hill Giant], modes: [1, 1]}
      - resolve: all
      - expect:
          players: {Bianca: {graveyard: [Grizzly Bears, Hill Giant]}}
  - name: not allowed
    steps:
      - {cast: Return from the Wilds, by: Alex, modes: [3, 3], refused: true}
      - {cast: Return from the Wilds, by: Alex, modes: [2, 3]}
      - resolve: all
      - expect:
          count: [{token: Human, is: 1}, {token: Food, is: 1}]
