format: 1
id: repeated-mode-may-repeat-its-target
title: A mode that is chosen more than once may have the same target each time
rules:
  2026-04: ["115.3"]
players:
  - name: Alex
    hand: [Wretched Confluence]
    battlefield: [5 Swamp]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Wretched Confluence, by: Alex, modes: [1, 2, 2], targets: [Alex, Craw Wurm, Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}}
