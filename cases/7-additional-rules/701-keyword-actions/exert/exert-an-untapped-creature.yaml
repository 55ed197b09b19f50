format: 1
id: exert-an-untapped-creature
title: A creature with vigilance can be exerted although it stays untapped
rules:
  2026-04: ["701.43b"]
players:
  - name: Alex
    battlefield: [{card: Glory-Bound Initiate, as: initiate}, Serra's Blessing]
  - name: Bianca
steps:
  - attack: {initiate: Bianca}
    by: Alex
    choices:
      - {by: Alex, accept: true}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 16}}
      cards: {initiate: {tapped: false}}
