format: 1
id: game-goes-on-without-a-player
title: The game goes on after one player leaves, and ends when only one is left
rules:
  2014-07: ["800.4"]
  2026-04: ["800.4"]
notes: >-
  Bianca leaves by losing her last life, Carissa by conceding. Bianca's seat takes no more turns.
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain]}
  - {name: Bianca, life: 2}
  - name: Carissa
steps:
  - cast: Shock
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      game: {over: false}
      players:
        Alex: {status: playing}
        Bianca: {status: lost}
        Carissa: {status: playing}
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Carissa}
  - concede: Carissa
  - expect:
      game: {over: true}
      players:
        Alex: {status: won}
