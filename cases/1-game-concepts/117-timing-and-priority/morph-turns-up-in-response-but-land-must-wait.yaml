format: 1
id: morph-turns-up-in-response-but-land-must-wait
title: With a spell on the stack a creature can be turned face up, at once, but a land can't be played
rules:
  2026-04: ["117.1c", "116.2b", "116.1"]
players:
  - name: Alex
    hand: [Battering Craghorn, Shock, Forest]
    battlefield: [7 Mountain]
  - name: Bianca
steps:
  - {cast: Battering Craghorn, by: Alex, using: morph}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {play: Forest, by: Alex, refused: true}
  - {special: Battering Craghorn, by: Alex}
  - expect: {game: {stack: 1}, cards: {Battering Craghorn: {face_down: false, power: 3}}}
  - resolve: all
  - {play: Forest, by: Alex}
  - expect: {cards: {Forest: {zone: battlefield}}}
