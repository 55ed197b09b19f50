format: 1
id: scry-sorts-top-and-bottom
title: Scry puts any of the cards on the bottom and the rest back in any order
rules:
  2026-04: ["701.22a"]
players:
  - name: Alex
    battlefield: [Island]
    hand: [Preordain]
    library: [Grizzly Bears, Hill Giant, Craw Wurm]
  - name: Bianca
branches:
  - name: one down
    steps:
      - {cast: Preordain, by: Alex}
      - resolve: all
        choices:
          - {by: Alex, pick: [Grizzly Bears]}
      - expect:
          players: {Alex: {hand: [Hill Giant], library: [Craw Wurm, Grizzly Bears]}}
  - name: swapped
    steps:
      - {cast: Preordain, by: Alex}
      - resolve: all
        choices:
          - {by: Alex, pick: []}
          - {by: Alex, order: [Hill Giant, Grizzly Bears]}
      - expect:
          players: {Alex: {hand: [Hill Giant], library: [Grizzly Bears, Craw Wurm]}}
