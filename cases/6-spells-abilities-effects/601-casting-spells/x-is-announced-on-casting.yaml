format: 1
id: x-is-announced-on-casting
title: The X announced for Blaze sets both its cost and its damage
rules:
  2026-04: ["601.2b"]
players:
  - name: Alex
    hand: [Blaze]
    battlefield: [4 Mountain]
  - name: Bianca
steps:
  - {cast: Blaze, by: Alex, targets: [Bianca], x: 4, refused: true}
  - {cast: Blaze, by: Alex, targets: [Bianca], x: 2}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}, count: [{tapped: true, is: 3}]}
