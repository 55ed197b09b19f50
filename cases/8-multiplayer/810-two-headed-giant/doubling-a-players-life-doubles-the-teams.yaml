format: 1
id: doubling-a-players-life-doubles-the-teams
title: Beacon of Immortality takes a team from 17 life to 34
rules:
  2026-04: ["810.9a"]
examples: ["810.9a-1"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    life: 17
    hand: [Beacon of Immortality]
    battlefield: [6 Plains]
  - name: Bianca
  - name: Carissa
  - name: Dan
steps:
  - {cast: Beacon of Immortality, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Alex: {life: 34}, Bianca: {life: 34}}
