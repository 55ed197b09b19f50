format: 1
id: rebound-twice-returns-once
title: Two instances of rebound make one delayed trigger
rules:
  2026-04: ["702.88c"]
players:
  - name: Alex
    battlefield: [Cast Through Time, 3 Mountain]
    hand: [Staggershock]
  - name: Bianca
steps:
  - {cast: Staggershock, by: Alex, targets: [Bianca]}
  - resolve: all
    choices:
      - {by: Alex, first: Staggershock, if_asked: true}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      game: {stack: 1}
