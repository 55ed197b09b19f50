format: 1
id: storm-counts-only-in-range
title: Storm does not count a spell that was cast out of range
rules:
  2014-07: ["801.11"]
  2026-04: ["801.11"]
notes: >-
  Alex sees Dana's Fog and not Eli's, so there is one copy and he gains 3 life twice.
game: {range: 1}
players:
  - {name: Alex, hand: [Weather the Storm], battlefield: [2 Forest]}
  - {name: Dana, hand: [Fog], battlefield: [Forest]}
  - {name: Eli, hand: [Fog], battlefield: [Forest]}
  - name: Fay
  - name: Carissa
  - name: Rob
steps:
  - cast: Dana's Fog
    by: Dana
  - cast: Eli's Fog
    by: Eli
  - resolve: all
  - cast: Weather the Storm
    by: Alex
  - resolve: all
  - expect:
      players:
        Alex: {life: 26}
