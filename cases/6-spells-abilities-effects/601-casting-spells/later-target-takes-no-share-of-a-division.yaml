format: 1
id: later-target-takes-no-share-of-a-division
title: A spell that divides damage among any number of targets and also targets an opponent keeps the two apart
rules:
  2026-04: ["601.2c", "601.2d"]
players:
  - name: Alex
    battlefield: [Mountain, Forest, Plains]
    hand: [Fiery Justice]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Fiery Justice, by: Alex, targets: [Craw Wurm, Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 25}}, cards: {Craw Wurm: {zone: graveyard}}}
