format: 1
id: orb-of-dreams-stops-at-range
title: Orb of Dreams taps only the permanents that enter in its controller's range
rules:
  2014-07: ["801.10"]
  2026-04: ["801.10"]
notes: >-
  Dana is next to Alex and Eli is not.
game: {range: 1, turn: Dana}
players:
  - {name: Alex, battlefield: [Orb of Dreams]}
  - {name: Dana, hand: [Forest]}
  - {name: Eli, hand: [Island]}
  - name: Fay
  - name: Carissa
  - name: Rob
steps:
  - play: Forest
    by: Dana
  - advance: {turn: Eli, step: main-1}
  - play: Island
    by: Eli
  - expect:
      cards:
        Forest: {tapped: true}
        Island: {zone: battlefield, tapped: false}
