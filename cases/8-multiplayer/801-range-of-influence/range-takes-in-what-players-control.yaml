format: 1
id: range-takes-in-what-players-control
title: At a table of four, range 1 takes in the creatures of everyone but the player opposite
rules:
  2014-07: ["801.2"]
  2026-04: ["801.2"]
notes: >-
  An object is as far away as its controller. Carissa is two seats from Alex in either direction.
game: {range: 1}
players:
  - name: Alex
    hand: [Wrath of God]
    battlefield: [4 Plains, Runeclaw Bear]
  - {name: Bianca, battlefield: [Hill Giant]}
  - {name: Carissa, battlefield: [Serra Angel]}
  - {name: Dana, battlefield: [Craw Wurm]}
steps:
  - cast: Wrath of God
    by: Alex
  - resolve: all
  - expect:
      cards:
        Runeclaw Bear: {zone: graveyard}
        Hill Giant: {zone: graveyard}
        Serra Angel: {zone: battlefield}
        Craw Wurm: {zone: graveyard}
