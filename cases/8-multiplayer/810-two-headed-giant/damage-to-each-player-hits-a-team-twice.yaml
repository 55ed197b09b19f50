format: 1
id: damage-to-each-player-hits-a-team-twice
title: Flame Rift takes 8 life from each team
rules:
  2026-04: ["810.9"]
examples: ["810.9-1"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    hand: [Flame Rift]
    battlefield: [2 Mountain]
  - name: Bianca
  - name: Carissa
  - name: Dan
steps:
  - {cast: Flame Rift, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {life: 22}, Carissa: {life: 22}}
