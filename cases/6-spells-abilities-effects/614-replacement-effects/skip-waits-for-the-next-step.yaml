format: 1
id: skip-waits-for-the-next-step
title: Fatigue cast during a draw step skips the following one
rules:
  2008-10: ["419.6e"]
  2026-04: ["614.10"]
game: {turn: Bianca, step: upkeep}
players:
  - name: Alex
    hand: [Fatigue]
    battlefield: [Vedalken Orrery, 2 Island]
  - name: Bianca
steps:
  - advance: draw
  - cast: Fatigue
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      game: {step: draw}
      players:
        Bianca: {hand: 1}
  - advance: {turn: Alex, step: main-1}
  - advance: {turn: Bianca, step: main-1}
  - expect:
      players:
        Bianca: {hand: 1}
