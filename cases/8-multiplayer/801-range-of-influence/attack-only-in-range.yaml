format: 1
id: attack-only-in-range
title: Creatures attack only opponents in their controller's range
rules:
  2014-07: ["801.3"]
  2026-04: ["801.3"]
notes: >-
  Carissa's range of 2 takes in Alex, but it is his range that counts. Dana is his neighbour.
game: {range: 1}
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - name: Dana
  - name: Eli
  - name: Fay
  - {name: Carissa, range: 2}
  - name: Rob
steps:
  - attack: {Hill Giant: Carissa}
    by: Alex
    refused: true
  - attack: {Hill Giant: Eli}
    by: Alex
    refused: true
  - attack: {Hill Giant: Dana}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Dana: {life: 17}
