format: 1
id: may-have-another-draw-from-an-empty-library
title: A player may choose to have an opponent with an empty library draw
rules:
  2026-04: ["121.3a"]
players:
  - name: Alex
    hand: [Merfolk of the Pearl Trident]
    battlefield: [Island, Dire Undercurrents]
  - name: Bianca
    library: []
steps:
  - {cast: Merfolk of the Pearl Trident, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca]}
      - {by: Alex, accept: true}
  - expect: {players: {Bianca: {status: lost}}}
