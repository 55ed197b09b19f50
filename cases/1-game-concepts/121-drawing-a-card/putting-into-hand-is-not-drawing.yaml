format: 1
id: putting-into-hand-is-not-drawing
title: Sleight of Hand does not trigger Razorkin Needlehead
rules:
  2026-04: ["121.5"]
players:
  - name: Alex
    hand: [Sleight of Hand]
    battlefield: [Island]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
    battlefield: [Razorkin Needlehead]
steps:
  - {cast: Sleight of Hand, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears]}
  - expect: {players: {Alex: {life: 20, hand: [Grizzly Bears]}}}
