format: 1
id: winning-spares-teammates
title: A win under limited range does not take out a teammate in range
rules:
  2014-07: ["801.14"]
  2026-04: ["801.14"]
notes: >-
  Dana is a general. Her neighbours are her emperor Alex and the opposing general Eli.
game: {variant: emperor, teams: [[Rob, Alex, Dana], [Eli, Fay, Carissa]], turn: Alex, step: end}
players:
  - name: Rob
  - name: Alex
  - {name: Dana, life: 40, battlefield: [Felidar Sovereign]}
  - name: Eli
  - name: Fay
  - name: Carissa
steps:
  - advance: {turn: Dana, step: upkeep}
  - resolve: all
  - expect:
      game: {over: false}
      players:
        Alex: {status: playing}
        Dana: {status: playing}
        Eli: {status: lost}
        Fay: {status: playing}
