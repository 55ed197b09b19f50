format: 1
id: active-team-draws-first
title: When each player draws in Two-Headed Giant, both players of the active team draw before the other team
rules:
  2026-04: ["121.2d"]
notes: "Obstinate Familiar asks Alex about each draw, which shows the hands at that moment."
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]], turn: Carissa}
players:
  - name: Alex
    battlefield: [Obstinate Familiar]
  - name: Bianca
  - name: Carissa
    hand: [Vision Skeins]
    battlefield: [2 Island]
  - name: Dan
steps:
  - {cast: Vision Skeins, by: Carissa}
  - resolve: all
    choices:
      - {by: Alex, accept: false, expect: {players: {Carissa: {hand: 2}, Dan: {hand: 2}, Alex: {hand: 0}}}}
      - {by: Alex, accept: false}
  - expect: {players: {Alex: {hand: 2}}}
