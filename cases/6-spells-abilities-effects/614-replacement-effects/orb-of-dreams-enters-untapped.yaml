format: 1
id: orb-of-dreams-enters-untapped
title: Orb of Dreams taps the permanents that follow it, but not itself
rules:
  2008-10: ["419.6i"]
  2026-04: ["614.12"]
examples: [orb-of-dreams-enters-untapped]
players:
  - name: Alex
    hand: [Orb of Dreams, Forest]
    battlefield: [3 Island]
  - name: Bianca
steps:
  - cast: Orb of Dreams
    by: Alex
  - resolve: all
  - play: Forest
    by: Alex
  - expect:
      cards:
        Orb of Dreams: {zone: battlefield, tapped: false}
        Forest: {zone: battlefield, tapped: true}
