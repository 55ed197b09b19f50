format: 1
id: piles-stay-in-the-library
title: Cards being split into piles are still in the library
rules:
  2026-04: ["700.3c"]
examples: ["700.3c-1"]
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [Fact or Fiction]
    library: [Grizzly Bears, Hill Giant, Craw Wurm, Shock, Forest, Plains]
  - name: Bianca
steps:
  - {cast: Fact or Fiction, by: Alex}
  - resolve: all
    choices:
      - {by: Bianca, piles: [[Grizzly Bears, Hill Giant], [Craw Wurm, Shock, Forest]], expect: {players: {Alex: {library: 6}}}}
      - {by: Alex, pick: [Grizzly Bears, Hill Giant]}
  - expect:
      players: {Alex: {hand: [Grizzly Bears, Hill Giant], graveyard: 4, library: 1}}
