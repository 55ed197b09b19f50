format: 1
id: team-life-pays-a-players-cost
title: In Two-Headed Giant a life payment comes out of the team's total and can't exceed it
rules:
  2026-04: ["119.4a"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    life: 3
    battlefield: [Greed, 2 Swamp]
  - name: Bianca
  - name: Carissa
  - name: Dan
steps:
  - {activate: Greed, by: Alex}
  - resolve: all
  - expect: {players: {Bianca: {life: 1}}}
  - {activate: Greed, by: Alex, refused: true}
