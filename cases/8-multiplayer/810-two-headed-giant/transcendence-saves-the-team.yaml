format: 1
id: transcendence-saves-the-team
title: A team at 0 life doesn't lose while one teammate controls Transcendence
rules:
  2026-04: ["810.8a"]
examples: ["810.8a-1"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
  - name: Carissa
    life: 2
    battlefield: [Transcendence]
  - name: Dan
steps:
  - {cast: Shock, by: Alex, targets: [Dan]}
  - resolve: all
  - expect:
      game: {over: false}
      players: {Dan: {life: 0, status: playing}, Carissa: {status: playing}}
