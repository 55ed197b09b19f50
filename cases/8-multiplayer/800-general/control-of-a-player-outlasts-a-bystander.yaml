format: 1
id: control-of-a-player-outlasts-a-bystander
title: An effect that gives control of a player goes on when a third player leaves
rules:
  2026-04: ["800.4a"]
players:
  - name: Alex
    battlefield: [Mindslaver, 4 Island]
  - name: Bianca
  - name: Carissa
steps:
  - {activate: Mindslaver, by: Alex, targets: [Bianca]}
  - resolve: all
  - concede: Carissa
  - advance: {turn: Bianca, step: upkeep}
  - expect: {players: {Bianca: {decided_by: Alex}}}
