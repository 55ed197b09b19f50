format: 1
id: lichs-mirror-stops-a-win-in-range
title: Under limited range Lich's Mirror replaces the loss that an opponent's win becomes
rules:
  2014-07: ["801.14"]
  2026-04: ["801.14"]
notes: >-
  With three players, range 1 takes in everyone. The win is still carried out as two losses, and
  Bianca replaces hers.
game: {range: 1, turn: Carissa, step: end}
players:
  - {name: Alex, life: 40, battlefield: [Felidar Sovereign]}
  - {name: Bianca, life: 5, battlefield: [Lich's Mirror]}
  - name: Carissa
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect:
      game: {over: false}
      players:
        Bianca: {status: playing, life: 20}
        Carissa: {status: lost}
