format: 1
id: station-by-toughness
title: Tapestry Warden stations with its toughness
rules:
  2026-04: ["702.184c"]
examples: ["702.184c-1"]
players:
  - name: Alex
    battlefield: [{card: Galvanizing Sawship, as: ship}, Tapestry Warden]
  - name: Bianca
steps:
  - activate: ship
    by: Alex
    choices:
      - {by: Alex, pick: [Tapestry Warden], if_asked: true}
  - resolve: all
  - expect:
      cards: {ship: {counters: {charge: 4}}}
