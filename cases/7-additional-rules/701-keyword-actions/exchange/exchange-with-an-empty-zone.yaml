format: 1
id: exchange-with-an-empty-zone
title: A library is exchanged with an empty graveyard
rules:
  2026-04: ["701.12d", "701.12f"]
players:
  - name: Alex
    battlefield: [7 Swamp]
    hand: [Morality Shift]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Morality Shift, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {library: 0, graveyard: [Grizzly Bears, Hill Giant, Morality Shift]}}
