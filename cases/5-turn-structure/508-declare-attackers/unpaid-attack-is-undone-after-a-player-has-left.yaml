format: 1
id: unpaid-attack-is-undone-after-a-player-has-left
title: An attack whose cost is only partly paid is undone, and a player who left earlier stays out
rules:
  2026-04: ["508.1j", "733.1"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Forest]
  - name: Bianca
    battlefield: [Propaganda]
  - name: Carissa
steps:
  - concede: Carissa
  - {attack: {Grizzly Bears: Bianca}, by: Alex, pay: [1 Forest], refused: true}
  - {attack: {Grizzly Bears: Bianca}, by: Alex, pay: [2 Forest]}
  - expect: {players: {Carissa: {status: lost}}, cards: {Grizzly Bears: {attacking: true}}}
