format: 1
id: effect-does-as-much-as-it-can
title: A player with too few cards discards or mills as many as there are
rules:
  2026-04: ["609.3"]
examples: ["609.3-1"]
players:
  - name: Alex
    hand: [Mind Rot, Tome Scour]
    battlefield: [3 Swamp, Island]
  - name: Bianca
    hand: [Forest]
    library: [2 Plains]
branches:
  - name: discard
    steps:
      - {cast: Mind Rot, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {hand: 0, graveyard: [Forest]}}}
  - name: mill
    steps:
      - {cast: Tome Scour, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {library: 0, graveyard: 2, status: playing}}}
