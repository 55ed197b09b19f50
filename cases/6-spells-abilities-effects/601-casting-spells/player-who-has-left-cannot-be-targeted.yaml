format: 1
id: player-who-has-left-cannot-be-targeted
title: A player who has left the game is not a legal target
rules:
  2026-04: ["601.2c"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Shock]
  - name: Bianca
  - name: Carissa
steps:
  - concede: Bianca
  - {cast: Shock, by: Alex, targets: [Bianca], refused: true}
  - {cast: Shock, by: Alex, targets: [Carissa]}
  - resolve: all
  - expect: {players: {Carissa: {life: 18}}}
