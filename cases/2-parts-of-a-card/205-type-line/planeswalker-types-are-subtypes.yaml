format: 1
id: planeswalker-types-are-subtypes
title: Jace's Defeat scries only when the spell it counters has the planeswalker type Jace
rules:
  2026-04: ["205.3j"]
players:
  - name: Alex
    hand: [Jace Beleren]
    battlefield: [3 Island]
  - name: Bianca
    hand: [Jace's Defeat]
    battlefield: [2 Island]
    library: [Grizzly Bears, Hill Giant, Craw Wurm]
steps:
  - {cast: Jace Beleren, by: Alex}
  - {cast: Jace's Defeat, by: Bianca, targets: [Jace Beleren]}
  - resolve: all
    choices:
      - {by: Bianca, pick: [Grizzly Bears, Hill Giant]}
      - {by: Bianca, order: [Grizzly Bears, Hill Giant], if_asked: true}
  - expect:
      cards: {Jace Beleren: {zone: graveyard}}
      players: {Bianca: {library: [Craw Wurm, Grizzly Bears, Hill Giant]}}
