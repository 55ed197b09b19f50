format: 1
id: range-one
title: Range 1 is a player and both neighbours
rules:
  2014-07: ["801.2a"]
  2026-04: ["801.2a"]
examples: [range-one]
notes: >-
  Alex tries a Bolt on each of the six players.
game: {range: 1, turn: Alex}
players:
  - name: Carissa
  - name: Rob
  - {name: Alex, hand: [Lightning Bolt], battlefield: [Mountain]}
  - name: Dana
  - name: Eli
  - name: Fay
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Carissa]
    refused: true
  - cast: Lightning Bolt
    by: Alex
    targets: [Eli]
    refused: true
  - cast: Lightning Bolt
    by: Alex
    targets: [Fay]
    refused: true
branches:
  - name: right
    steps:
      - cast: Lightning Bolt
        by: Alex
        targets: [Rob]
      - resolve: all
      - expect:
          players:
            Rob: {life: 17}
  - name: himself
    steps:
      - cast: Lightning Bolt
        by: Alex
        targets: [Alex]
      - resolve: all
      - expect:
          players:
            Alex: {life: 17}
  - name: left
    steps:
      - cast: Lightning Bolt
        by: Alex
        targets: [Dana]
      - resolve: all
      - expect:
          players:
            Dana: {life: 17}
