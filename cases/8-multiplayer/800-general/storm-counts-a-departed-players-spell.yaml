format: 1
id: storm-counts-a-departed-players-spell
title: Storm counts a spell cast by a player who has since left
rules:
  2026-04: ["800.4i"]
  2026-06: ["800.4i"]
notes: >-
  Bianca's Fog was cast this turn, so Weather the Storm is copied once and Alex gains 3 life twice.
players:
  - {name: Alex, hand: [Weather the Storm], battlefield: [2 Forest]}
  - {name: Bianca, hand: [Fog], battlefield: [Forest]}
  - name: Carissa
steps:
  - cast: Fog
    by: Bianca
  - resolve: all
  - concede: Bianca
  - cast: Weather the Storm
    by: Alex
  - resolve: all
  - expect:
      players:
        Alex: {life: 26}
