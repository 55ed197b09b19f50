format: 1
id: effect-does-as-much-as-it-can
title: A player with too few cards discards or mills as many as there are
rules:
  2026-04: ["609.3"]
examples: ["609.3-1"]
players:
  - name: Alex
    hand: [Mind Rot]
    battlefield: [3 Swamp, Millstone]
  - name: Bianca
    hand: [Forest]
    library: [Plains]
branches:
  - name: discard
    steps:
      - {cast: Mind Rot, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {hand: 0, graveyard: [Forest]}}}
  - name: mill
    steps:
      - {activate: Millstone, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {library: 0, graveyard: 1, status: playing}}}
