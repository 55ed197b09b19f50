format: 1
id: drawing-the-game-is-not-losing-it
title: A player who leaves with a draw does not trigger an ability that waits for a player to lose
rules:
  2026-04: ["603.9", "104.4e"]
notes: >-
  Divine Intervention draws the game for Alex and his neighbours. Bianca is within range of Carissa's Blood
  Tyrant.
game: {range: 1, turn: Erin, step: end}
players:
  - name: Alex
    battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]
  - name: Bianca
  - name: Carissa
    battlefield: [Blood Tyrant]
  - name: Dan
  - name: Erin
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect: {players: {Bianca: {status: drew}}, cards: {Blood Tyrant: {power: 5}}}
