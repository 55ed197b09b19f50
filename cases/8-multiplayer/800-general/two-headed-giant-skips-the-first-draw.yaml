format: 1
id: two-headed-giant-skips-the-first-draw
title: In Two-Headed Giant the starting team skips its first draw step
rules:
  2014-07: ["800.6"]
  2026-04: ["800.7"]
notes: >-
  Neither Alex nor Bianca draws. Both players of the second team do.
game: {step: pregame, variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dana]]}
players:
  - name: Alex
  - name: Bianca
  - name: Carissa
  - name: Dana
steps:
  - advance: {turn: Alex, step: main-1}
  - expect:
      players:
        Alex: {hand: 7}
        Bianca: {hand: 7}
  - advance: {turn: Carissa, step: main-1}
  - expect:
      players:
        Carissa: {hand: 8}
        Dana: {hand: 8}
