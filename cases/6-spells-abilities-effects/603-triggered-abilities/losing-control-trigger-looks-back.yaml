format: 1
id: losing-control-trigger-looks-back
title: The player who loses control of Khârn is the one who draws
rules:
  2026-04: ["603.10d"]
players:
  - name: Alex
    hand: [Control Magic]
    battlefield: [4 Island]
  - name: Bianca
    battlefield: [Khârn the Betrayer]
steps:
  - {cast: Control Magic, by: Alex, targets: [Khârn the Betrayer]}
  - resolve: all
  - expect: {players: {Bianca: {hand: 2}, Alex: {hand: 0}}}
