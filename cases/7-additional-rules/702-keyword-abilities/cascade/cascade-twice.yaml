format: 1
id: cascade-twice
title: Two instances of cascade each find a spell
rules:
  2026-04: ["702.85c"]
players:
  - name: Alex
    battlefield: [6 Forest, Island, Mountain]
    hand: [Maelstrom Wanderer]
    library: [Grizzly Bears, Hill Giant, Plains]
  - name: Bianca
steps:
  - {cast: Maelstrom Wanderer, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Grizzly Bears}
    shows: []
  - resolve: top
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Hill Giant}
  - expect:
      cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: battlefield}}
