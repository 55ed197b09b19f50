format: 1
id: rebound-comes-back-once
title: A spell with rebound is exiled, cast free in the next upkeep, and then goes to the graveyard
rules:
  2026-04: ["702.88a", "702.88b"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Staggershock]
  - name: Bianca
steps:
  - {cast: Staggershock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards: {Staggershock: {zone: exile}}
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Staggershock, targets: [Bianca]}
  - expect:
      players: {Bianca: {life: 16}}
      cards: {Staggershock: {zone: graveyard}}
      count: [{is: 0, name: Mountain, tapped: true}]
