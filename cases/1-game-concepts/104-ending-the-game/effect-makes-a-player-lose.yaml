format: 1
id: effect-makes-a-player-lose
title: Door to Nothingness makes its target lose at full life
rules:
  2026-04: ["104.3e"]
players:
  - name: Alex
    battlefield: [Door to Nothingness, 2 Plains, 2 Island, 2 Swamp, 2 Mountain, 2 Forest]
  - name: Bianca
steps:
  - {activate: Door to Nothingness, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Alex: {status: won}, Bianca: {status: lost}}}
