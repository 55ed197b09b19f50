format: 1
id: loop-of-two-players-draws-both-ranges
title: A loop with two players' objects in it is a draw for everyone in range of either
rules:
  2014-07: ["801.16"]
  2026-04: ["801.16"]
notes: >-
  One of the three Oblivion Rings is Dana's, so her neighbour Eli leaves as well as Alex's neighbour
  Rob.
game: {range: 1}
players:
  - name: Alex
    hand: [{card: Oblivion Ring, as: second Ring}, {card: Oblivion Ring, as: third Ring}]
    battlefield: [6 Plains]
  - {name: Dana, battlefield: [Oblivion Ring]}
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
        Eli: {status: drew}
        Fay: {status: playing}
        Carissa: {status: playing}
        Rob: {status: drew}
