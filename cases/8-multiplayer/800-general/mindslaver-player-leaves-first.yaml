format: 1
id: mindslaver-player-leaves-first
title: A player is not controlled by someone who left before her turn began
rules:
  2014-07: ["800.4b"]
  2026-04: ["800.4b"]
notes: >-
  Mindslaver's ability has resolved and is waiting for Bianca's turn when Alex leaves.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - {name: Bianca, hand: [Forest]}
  - name: Carissa
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - concede: Alex
  - advance: {turn: Bianca, step: main-1}
  - expect:
      game: {turn: Bianca}
      players:
        Bianca: {decided_by: Bianca}
  - play: Forest
    by: Bianca
