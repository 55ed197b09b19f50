format: 1
id: end-step-pump-ends-this-turn
title: Giant Growth cast in the end step wears off in that same turn
rules:
  2026-04: ["513.2", "514.2"]
game: {step: end}
players:
  - name: Alex
    hand: [Giant Growth]
    battlefield: [Grizzly Bears, Forest]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {power: 5}}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Grizzly Bears: {power: 2}}
