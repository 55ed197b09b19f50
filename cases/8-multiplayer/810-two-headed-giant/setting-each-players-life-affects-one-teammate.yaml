format: 1
id: setting-each-players-life-affects-one-teammate
title: Repay in Kind takes a team from 13 life to 7, the loss counting once
rules:
  2026-04: ["810.9d"]
examples: ["810.9d-1"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    life: 7
    hand: [Repay in Kind]
    battlefield: [7 Swamp]
  - name: Bianca
  - name: Carissa
    life: 13
  - name: Dan
setup:
  - {cast: Repay in Kind, by: Alex}
steps:
  - resolve: all
    choices:
      - {by: Alex, pick: [Alex], if_asked: true}
      - {by: Carissa, pick: [Carissa], if_asked: true}
  - expect:
      players: {Alex: {life: 7}, Carissa: {life: 7}}
