format: 1
id: winning-ends-the-game
title: Without limited range a win ends the game, and Lich's Mirror cannot stop it
rules:
  2026-04: ["104.1", "104.2b"]
notes: >-
  No effect makes Bianca lose, so her Mirror has nothing to replace. In 2014 it kept her in the game.
game: {turn: Carissa, step: end}
players:
  - {name: Alex, life: 40, battlefield: [Felidar Sovereign]}
  - {name: Bianca, life: 5, battlefield: [Lich's Mirror]}
  - name: Carissa
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect:
      game: {over: true}
      players:
        Alex: {status: won}
