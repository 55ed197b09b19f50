format: 1
id: team-with-no-life-loses
title: A Two-Headed Giant team loses when its shared life reaches 0
rules:
  2026-04: ["704.6a"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dmitri]]}
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
  - name: Carissa
    life: 2
  - name: Dmitri
steps:
  - {cast: Shock, by: Alex, targets: [Dmitri]}
  - resolve: all
  - expect: {players: {Carissa: {status: lost}, Dmitri: {status: lost}}}
