format: 1
id: unequal-ranges
title: A player with range 2 can reach one with range 1 who cannot reach back
rules:
  2014-07: ["801.2a"]
  2026-04: ["801.2a"]
notes: >-
  Alex and Carissa are two seats apart. Each spell goes by the range of its own caster.
game: {range: 1}
players:
  - name: Alex
    range: 2
    hand: [Lightning Bolt]
    battlefield: [Mountain]
  - name: Bianca
  - {name: Carissa, hand: [Shock], battlefield: [Mountain]}
  - name: Dana
  - name: Eli
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Carissa]
  - cast: Shock
    by: Carissa
    targets: [Alex]
    refused: true
  - cast: Shock
    by: Carissa
    targets: [Bianca]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 18}
        Carissa: {life: 17}
