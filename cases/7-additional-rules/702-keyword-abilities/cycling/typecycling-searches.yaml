format: 1
id: typecycling-searches
title: Islandcycling finds an Island in place of drawing
rules:
  2026-04: ["702.29e"]
players:
  - name: Alex
    battlefield: [2 Plains]
    hand: [Shoreline Ranger]
    library: [Grizzly Bears, Island, Forest]
  - name: Bianca
steps:
  - {activate: Shoreline Ranger, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Island]}
  - expect:
      players: {Alex: {hand: [Island], shuffled: true}}
      cards: {Shoreline Ranger: {zone: graveyard}}
