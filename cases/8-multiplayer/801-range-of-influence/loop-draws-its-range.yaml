format: 1
id: loop-draws-its-range
title: A mandatory loop is a draw for its controller and the players in his range
rules:
  2014-07: ["801.16"]
  2026-04: ["801.16"]
notes: >-
  Three Oblivion Rings with nothing else to target exile and return one another for ever.
game: {range: 1}
players:
  - name: Alex
    hand: [{card: Oblivion Ring, as: second Ring}, {card: Oblivion Ring, as: third Ring}]
    battlefield: [Oblivion Ring, 6 Plains]
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
  - name: Rob
steps:
  - cast: second Ring
    by: Alex
  - resolve: all
  - cast: third Ring
    by: Alex
  - resolve: all
  - expect:
      game: {over: false}
      players:
        Alex: {status: drew}
        Dana: {status: drew}
        Eli: {status: playing}
        Fay: {status: playing}
        Carissa: {status: playing}
        Rob: {status: drew}
