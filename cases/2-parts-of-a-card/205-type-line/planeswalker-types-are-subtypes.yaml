format: 1
id: planeswalker-types-are-subtypes
title: Jace's Defeat scries only when the spell it counters has the planeswalker type Jace
rules:
  2026-04: ["205.3j"]
players:
  - name: Alex
    hand: [Jace Beleren, Merfolk of the Pearl Trident]
    battlefield: [3 Island]
  - name: Bianca
    hand: [Jace's Defeat]
    battlefield: [2 Island]
    library: [Grizzly Bears, Hill Giant, Craw Wurm]
branches:
  - name: jace
    steps:
      - {cast: Jace Beleren, by: Alex}
      - {cast: Jace's Defeat, by: Bianca, targets: [Jace Beleren]}
      - resolve: all
        choices:
          - {by: Bianca, pick: [Grizzly Bears]}
      - expect: {players: {Bianca: {library: [Hill Giant, Craw Wurm, Grizzly Bears]}}}
  - name: another blue spell
    steps:
      - {cast: Merfolk of the Pearl Trident, by: Alex}
      - {cast: Jace's Defeat, by: Bianca, targets: [Merfolk of the Pearl Trident]}
      - resolve: all
      - expect:
          cards: {Merfolk of the Pearl Trident: {zone: graveyard}}
          players: {Bianca: {library: [Grizzly Bears, Hill Giant, Craw Wurm]}}
