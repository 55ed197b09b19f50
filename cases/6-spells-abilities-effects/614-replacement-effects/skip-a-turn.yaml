format: 1
id: skip-a-turn
title: Meditate lets this turn finish and skips the next
rules:
  2008-10: ["419.6e"]
  2026-04: ["614.10"]
players:
  - name: Alex
    hand: [Meditate]
    battlefield: [3 Island]
  - name: Bianca
steps:
  - cast: Meditate
    by: Alex
  - resolve: all
  - advance: end
  - advance: {turn: Bianca, step: upkeep}
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Bianca}
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Alex}
