format: 1
id: manifest-dread-triggers-afterwards
title: An ability that watches for manifest dread triggers once the other card is in the graveyard
rules:
  2026-04: ["701.62b"]
players:
  - name: Alex
    battlefield: [Paranormal Analyst, 2 Forest]
    hand: [Manifest Dread]
    library: [Grizzly Bears, Hill Giant, Craw Wurm]
  - name: Bianca
steps:
  - {cast: Manifest Dread, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, pick: [Hill Giant]}
  - expect:
      cards: {Grizzly Bears: {zone: graveyard}}
      game: {stack: 1}
  - resolve: all
    shows: []
  - expect:
      cards: {Grizzly Bears: {zone: hand}}
