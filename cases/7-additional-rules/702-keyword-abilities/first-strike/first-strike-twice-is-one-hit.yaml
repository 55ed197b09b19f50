format: 1
id: first-strike-twice-is-one-hit
title: Two instances of first strike still make one hit
rules:
  2026-04: ["702.7d"]
players:
  - name: Alex
    battlefield: [Youthful Knight, Mountain]
    hand: [Kindled Fury]
  - name: Bianca
steps:
  - {cast: Kindled Fury, by: Alex, targets: [Youthful Knight]}
  - resolve: all
  - {attack: {Youthful Knight: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 17}}
