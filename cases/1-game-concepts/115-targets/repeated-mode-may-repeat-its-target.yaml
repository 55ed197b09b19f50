format: 1
id: repeated-mode-may-repeat-its-target
title: A mode that is chosen more than once may have the same target each time
rules:
  2026-04: ["115.3"]
players:
  - name: Alex
    hand: [Moment of Reckoning]
    battlefield: [4 Swamp, 3 Plains]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Moment of Reckoning, by: Alex, modes: [1, 1], targets: [Craw Wurm, Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
