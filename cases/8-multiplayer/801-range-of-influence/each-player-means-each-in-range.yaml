format: 1
id: each-player-means-each-in-range
title: An ability that affects each player passes over those out of range
rules:
  2014-07: ["801.10"]
  2026-04: ["801.10"]
notes: >-
  Jace has each player draw a card. Alex and his two neighbours do.
game: {range: 1}
players:
  - {name: Alex, battlefield: [Jace Beleren]}
  - name: Bianca
  - name: Carissa
  - name: Dana
  - name: Eli
steps:
  - activate: Jace Beleren
    by: Alex
    ability: "+2"
  - resolve: all
  - expect:
      players:
        Alex: {hand: 1}
        Bianca: {hand: 1}
        Carissa: {hand: 0}
        Dana: {hand: 0}
        Eli: {hand: 1}
