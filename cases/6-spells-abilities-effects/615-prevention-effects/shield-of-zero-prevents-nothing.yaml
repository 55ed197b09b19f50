format: 1
id: shield-of-zero-prevents-nothing
title: Preventing the next X damage with X at 0 prevents none
rules:
  2026-04: ["615.7"]
players:
  - name: Alex
    battlefield: [3 Plains]
    hand: [Alabaster Potion]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - {cast: Shock, by: Bianca, targets: [Alex]}
branches:
  - name: zero
    steps:
      - {cast: Alabaster Potion, by: Alex, targets: [Alex], modes: [2], x: 0}
      - resolve: all
      - expect: {players: {Alex: {life: 18}}}
  - name: one
    steps:
      - {cast: Alabaster Potion, by: Alex, targets: [Alex], modes: [2], x: 1}
      - resolve: all
      - expect: {players: {Alex: {life: 19}}}
