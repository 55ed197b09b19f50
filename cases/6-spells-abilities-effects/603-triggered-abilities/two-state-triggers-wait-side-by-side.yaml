format: 1
id: two-state-triggers-wait-side-by-side
title: One permanent's state trigger on the stack doesn't hold back another's
rules:
  2026-04: ["603.8"]
players:
  - {name: Alex, hand: [Boomerang], battlefield: [2 Dandân, Island, Seat of the Synod]}
  - {name: Bianca}
steps:
  - {cast: Boomerang, by: Alex, targets: [Island]}
  - resolve: top
  - expect: {game: {stack: 2}}
  - resolve: all
  - expect: {count: [{name: Dandân, is: 0}]}
