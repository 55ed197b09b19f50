format: 1
id: drawing-two-is-two-draws
title: Divination draws the top two cards one at a time, so Razorkin Needlehead triggers twice
rules:
  2026-04: ["121.2", "121.1"]
players:
  - name: Alex
    hand: [Divination]
    battlefield: [3 Island]
    library: [Grizzly Bears, Hill Giant, Craw Wurm]
  - name: Bianca
    battlefield: [Razorkin Needlehead]
steps:
  - {cast: Divination, by: Alex}
  - resolve: top
  - expect: {game: {stack: 2}, players: {Alex: {hand: [Grizzly Bears, Hill Giant], library: [Craw Wurm]}}}
  - resolve: all
  - expect: {players: {Alex: {life: 18}}}
