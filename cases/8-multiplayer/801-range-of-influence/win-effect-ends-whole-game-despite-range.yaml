format: 1
id: win-effect-ends-whole-game-despite-range
title: Under range 1, Felidar Sovereign's win makes only the two neighbours lose
rules:
  2026-04: ["801.14"]
source: https://github.com/magefree/mage/issues/6553
notes: >-
  Reported for XMage with Approach of the Second Sun, which ended the game for the whole table.
game: {range: 1, turn: Rob, step: end}
players:
  - name: Alex
    life: 40
    battlefield: [Felidar Sovereign]
  - name: Bianca
  - name: Carissa
  - name: Rob
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect:
      game: {over: false}
      players:
        Alex: {status: playing}
        Bianca: {status: lost}
        Carissa: {status: playing}
        Rob: {status: lost}
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Carissa}
