format: 1
id: planeswalker-only-in-own-main-phase
title: A planeswalker can be cast only in its player's main phase, and it goes on the stack
rules:
  2008-10: ["212.9a"]
  2026-04: ["306.1"]
game: {turn: Bianca}
players:
  - name: Alex
    hand: [Jace Beleren]
    battlefield: [3 Island]
  - name: Bianca
steps:
  - cast: Jace Beleren
    by: Alex
    refused: true
  - advance: {turn: Alex, step: upkeep}
  - cast: Jace Beleren
    by: Alex
    refused: true
  - advance: main-2
  - cast: Jace Beleren
    by: Alex
  - expect:
      game: {stack: [Jace Beleren]}
