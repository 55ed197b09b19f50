format: 1
id: game-waits-for-departed-players-decision
title: A player who concedes while asked to pay has not paid, and the game goes on
rules:
  2026-04: ["800.4f", "800.4j"]
source: https://github.com/wingedsheep/argentum-engine/pull/2055
notes: >-
  Reported for Argentum, where the question stayed open and nobody else could act. The ability
  finishes resolving, and Bianca's turn continues without her.
game: {turn: Bianca, step: upkeep}
players:
  - name: Alex
    battlefield: [Smothering Tithe]
  - name: Bianca
    battlefield: [2 Island]
  - name: Carissa
steps:
  - advance: draw
  - resolve: top
    choices:
      - {by: Bianca, concede: Bianca}
  - expect:
      game: {step: draw, priority: Carissa, stack: 0}
  - expect:
      count:
        - {token: Treasure, controller: Alex, is: 1}
    shows: ["800.4f"]
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Carissa}
