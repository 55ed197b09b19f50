format: 1
id: controlled-player-concedes
title: A controlled player can concede, and her controller cannot do it for her
rules:
  2024-02: ["720.6"]
  2026-04: ["723.6"]
examples: [controlled-player-concedes]
notes: >-
  Conceding is the one decision in the game that stays with Bianca.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - name: Bianca
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - concede: Bianca
    decided_by: Alex
    refused: true
  - expect:
      game: {over: false}
      players:
        Bianca: {decided_by: Alex}
  - concede: Bianca
  - expect:
      game: {over: true}
      players:
        Alex: {status: won}
        Bianca: {status: lost}
