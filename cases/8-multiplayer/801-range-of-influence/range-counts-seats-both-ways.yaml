format: 1
id: range-counts-seats-both-ways
title: At a table of seven, range is so many seats to the left and to the right
rules:
  2014-07: ["801.2"]
  2026-04: ["801.2"]
notes: >-
  Syphon Soul deals 2 damage to each other player that it reaches, and Alex gains as much.
players:
  - {name: Alex, hand: [Syphon Soul], battlefield: [3 Swamp]}
  - name: Bianca
  - name: Carissa
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Rob
steps:
  - cast: Syphon Soul
    by: Alex
  - resolve: all
branches:
  - name: range-1
    game: {range: 1}
    steps:
      - expect:
          players:
            Alex: {life: 24}
            Bianca: {life: 18}
            Carissa: {life: 20}
            Dana: {life: 20}
            Eli: {life: 20}
            Fay: {life: 20}
            Rob: {life: 18}
  - name: range-2
    game: {range: 2}
    steps:
      - expect:
          players:
            Alex: {life: 28}
            Bianca: {life: 18}
            Carissa: {life: 18}
            Dana: {life: 20}
            Eli: {life: 20}
            Fay: {life: 18}
            Rob: {life: 18}
