format: 1
id: entwined-modes-go-in-order
title: An entwined Promise of Power draws before it counts the hand
rules:
  2026-04: ["702.42b"]
players:
  - name: Alex
    battlefield: [9 Swamp]
    hand: [Promise of Power]
  - name: Bianca
steps:
  - cast: Promise of Power
    by: Alex
    modes: [1, 2]
    choices:
      - {by: Alex, accept: true, if_asked: true}
  - resolve: all
  - expect:
      count: [{token: Demon, is: 1, power: 5, toughness: 5}]
