format: 1
id: partial-search-still-shuffles
title: A search cut down to four cards still shuffles the library
rules:
  2026-04: ["701.23f"]
examples: ["701.23f-1"]
players:
  - name: Alex
    battlefield: [Veteran Explorer, Mountain]
    hand: [Shock]
    library: [Island, Grizzly Bears, Swamp, Hill Giant, Forest]
  - name: Bianca
    battlefield: [Aven Mindcensor]
steps:
  - {cast: Shock, by: Alex, targets: [Veteran Explorer]}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
      - {by: Alex, pick: [Island], offered: [Island, Swamp]}
      - {by: Bianca, accept: false}
  - expect:
      cards: {Island: {zone: battlefield}}
      players: {Alex: {shuffled: true, library: 4}}
