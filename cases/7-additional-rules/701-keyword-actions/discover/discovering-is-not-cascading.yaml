format: 1
id: discovering-is-not-cascading
title: An ability that works "as you cascade" does nothing when its controller discovers
rules:
  2026-04: ["701.57a", "702.85b"]
players:
  - name: Alex
    hand: [Geological Appraiser]
    battlefield: ["Averna, the Chaos Bloom", 4 Mountain]
    library: [Forest, Grizzly Bears, Island]
  - name: Bianca
steps:
  - {cast: Geological Appraiser, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {players: {Alex: {hand: [Grizzly Bears], library: [Island, Forest]}}}
