format: 1
id: fog-prevents-only-what-it-names
title: Fog waits for combat damage and prevents it, and lets other damage through
rules:
  2008-10: ["419.1", "419.1d"]
  2026-04: ["615.1", "615.1a"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Hill Giant, Mountain]
  - name: Bianca
    hand: [Fog]
    battlefield: [Forest]
steps:
  - cast: Fog
    by: Bianca
  - resolve: all
  - cast: Shock
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 18}
  - attack: {Hill Giant: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 18}
