format: 1
id: mandatory-loop-is-a-draw
title: Three Oblivion Rings with nothing else to exile make the game a draw
rules:
  2026-04: ["104.4b"]
players:
  - name: Alex
    hand: [{card: Oblivion Ring, as: first}, {card: Oblivion Ring, as: second}, {card: Oblivion Ring, as: third}]
    battlefield: [9 Plains]
  - name: Bianca
steps:
  - {cast: first, by: Alex}
  - resolve: all
  - {cast: second, by: Alex}
  - resolve: all
  - {cast: third, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {status: drew}, Bianca: {status: drew}}}
