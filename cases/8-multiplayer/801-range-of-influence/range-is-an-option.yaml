format: 1
id: range-is-an-option
title: A free-for-all game has limited range only if it is set up with one
rules:
  2014-07: ["801.1"]
  2026-04: ["801.1"]
notes: >-
  Fay sits opposite Alex, three seats away in either direction.
players:
  - {name: Alex, hand: [Lightning Bolt], battlefield: [Mountain]}
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
  - name: Rob
branches:
  - name: unlimited
    steps:
      - cast: Lightning Bolt
        by: Alex
        targets: [Fay]
      - resolve: all
      - expect:
          players:
            Fay: {life: 17}
  - name: limited
    game: {range: 2}
    steps:
      - cast: Lightning Bolt
        by: Alex
        targets: [Fay]
        refused: true
