format: 1
id: no-opponent-in-range-no-attack
title: A player with no opponent in range cannot attack
rules:
  2014-07: ["801.3"]
  2026-04: ["801.3"]
notes: >-
  Both of Alex's neighbours have left this turn, and nobody takes their place until the next one.
game: {range: 1}
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - name: Bianca
  - name: Carissa
  - name: Dana
  - name: Eli
steps:
  - concede: Bianca
  - concede: Eli
  - attack: {Hill Giant: Carissa}
    by: Alex
    refused: true
  - advance: {turn: Alex, step: upkeep}
  - attack: {Hill Giant: Carissa}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Carissa: {life: 17}
