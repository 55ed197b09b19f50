format: 1
id: x-is-chosen-and-paid-on-casting
title: Blaze deals the X that was announced, which must be paid for in full
rules:
  2026-04: ["107.3a", "107.3"]
players:
  - name: Alex
    hand: [Blaze]
    battlefield: [4 Mountain]
  - name: Bianca
steps:
  - {cast: Blaze, by: Alex, targets: [Bianca], x: 4, refused: true}
  - {cast: Blaze, by: Alex, targets: [Bianca], x: 2}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}, count: [{name: Mountain, tapped: true, is: 3}]}
