format: 1
id: always-in-your-own-range
title: A player with nobody else in range can still reach himself
rules:
  2014-07: ["801.2b"]
  2026-04: ["801.2b"]
notes: >-
  Both of Alex's neighbours have left this turn. He can still target himself, and his spell still
  affects him.
game: {range: 1}
players:
  - {name: Alex, hand: [Sign in Blood], battlefield: [2 Swamp]}
  - name: Bianca
  - name: Carissa
  - name: Dana
  - name: Eli
steps:
  - concede: Bianca
  - concede: Eli
  - cast: Sign in Blood
    by: Alex
    targets: [Alex]
  - resolve: all
  - expect:
      players:
        Alex: {life: 18, hand: 2}
