format: 1
id: entwine-buys-both-modes
title: Entwine gives both modes for the extra cost
rules:
  2026-04: ["702.42a"]
players:
  - name: Alex
    battlefield: [3 Island, {card: Grizzly Bears, tapped: true}]
    hand: [Dream's Grip]
  - name: Bianca
    battlefield: [Hill Giant]
branches:
  - name: entwined
    steps:
      - cast: Dream's Grip
        by: Alex
        targets: [Hill Giant, Grizzly Bears]
        modes: [1, 2]
        choices:
          - {by: Alex, accept: true, if_asked: true}
      - resolve: all
      - expect:
          cards: {Hill Giant: {tapped: true}, Grizzly Bears: {tapped: false}}
          count: [{is: 2, name: Island, tapped: true}]
  - name: one mode
    steps:
      - cast: Dream's Grip
        by: Alex
        targets: [Grizzly Bears]
        modes: [2]
        choices:
          - {by: Alex, accept: false, if_asked: true}
      - resolve: all
      - expect:
          cards: {Hill Giant: {tapped: false}, Grizzly Bears: {tapped: false}}
          count: [{is: 1, name: Island, tapped: true}]
