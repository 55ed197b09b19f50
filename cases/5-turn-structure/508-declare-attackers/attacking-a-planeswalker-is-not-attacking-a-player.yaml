format: 1
id: attacking-a-planeswalker-is-not-attacking-a-player
title: Horizon Explorer triggers once for an attack on a player, and not for one on a planeswalker
rules:
  2026-04: ["508.3e"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears, Horizon Explorer]
  - name: Bianca
    battlefield: [Jace Beleren]
branches:
  - name: player
    steps:
      - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}, by: Alex}
      - expect:
          game: {stack: 1}
  - name: planeswalker
    steps:
      - {attack: {Hill Giant: Jace Beleren}, by: Alex}
      - expect:
          game: {stack: 0}
