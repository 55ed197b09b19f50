format: 1
id: before-combat-damage-means-the-first-combat
title: Berserk can't be cast in a turn's second combat
rules:
  2026-04: ["506.7d"]
players:
  - name: Alex
    hand: [Berserk, Relentless Assault]
    battlefield: [Hill Giant, 4 Mountain, Forest]
  - name: Bianca
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
branches:
  - name: first-combat
    steps:
      - {cast: Berserk, by: Alex, targets: [Hill Giant]}
      - expect:
          game: {stack: [Berserk]}
  - name: second-combat
    steps:
      - advance: main-2
      - {cast: Relentless Assault, by: Alex, pay: [4 Mountain]}
      - resolve: all
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - {cast: Berserk, by: Alex, targets: [Hill Giant], refused: true}
