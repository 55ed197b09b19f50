format: 1
id: emperor-always-has-range
title: Emperor has limited range without being asked, 2 for emperors and 1 for generals
rules:
  2014-07: ["801.1", "809.3a"]
  2026-04: ["801.1", "809.3a"]
notes: >-
  Alex and Fay are the emperors. Alex reaches the opposing generals but not Fay. His general Dana
  reaches only Eli among her opponents.
game: {variant: emperor, teams: [[Rob, Alex, Dana], [Eli, Fay, Carissa]], turn: Alex}
players:
  - name: Rob
  - {name: Alex, hand: [Lightning Bolt], battlefield: [Mountain]}
  - {name: Dana, hand: [Shock], battlefield: [Mountain]}
  - name: Eli
  - name: Fay
  - name: Carissa
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Fay]
    refused: true
  - cast: Lightning Bolt
    by: Alex
    targets: [Carissa]
  - cast: Shock
    by: Dana
    targets: [Fay]
    refused: true
  - cast: Shock
    by: Dana
    targets: [Eli]
  - resolve: all
  - expect:
      players:
        Carissa: {life: 17}
        Eli: {life: 18}
