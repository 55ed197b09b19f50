format: 1
id: unpreparing-takes-the-copy-away
title: A creature that becomes unprepared loses its copy, and nothing happens to one that was not prepared
rules:
  2026-04: ["722.3b"]
players:
  - name: Alex
    hand: [Landscape Painter, Biblioplex Tomekeeper]
    battlefield: [Grizzly Bears, 6 Island]
  - name: Bianca
steps:
  - {cast: Landscape Painter, by: Alex}
  - resolve: all
  - {cast: Biblioplex Tomekeeper, by: Alex}
branches:
  - name: prepared
    steps:
      - {resolve: all, choices: [{by: Alex, mode: 2}, {by: Alex, pick: [Landscape Painter]}]}
      - expect: {count: [{zone: exile, name: Vibrant Idea, is: 0}], cards: {Biblioplex Tomekeeper: {zone: battlefield}}}
  - name: not prepared
    steps:
      - {resolve: all, choices: [{by: Alex, mode: 2}, {by: Alex, pick: [Grizzly Bears]}]}
      - expect: {count: [{zone: exile, name: Vibrant Idea, is: 1}]}
