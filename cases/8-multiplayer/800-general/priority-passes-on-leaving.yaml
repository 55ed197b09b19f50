format: 1
id: priority-passes-on-leaving
title: A player who leaves with priority hands it to the next player still in the game
rules:
  2014-07: ["800.4a"]
  2026-04: ["800.4a"]
notes: >-
  Carissa has left already, so priority goes from Bianca to Dana. It does not go back to Alex, and
  Shock does not resolve yet.
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain]}
  - name: Bianca
  - name: Carissa
  - name: Dana
steps:
  - concede: Carissa
  - expect:
      game: {priority: Alex}
  - cast: Shock
    by: Alex
    targets: [Dana]
  - pass: Alex
  - concede: Bianca
  - expect:
      game: {priority: Dana, stack: [Shock]}
