format: 1
id: world-rule-unequal-ranges
title: The world rule goes by the range of the older permanent's controller
rules:
  2014-07: ["801.12"]
  2026-04: ["801.12"]
notes: >-
  Alex, with range 2, and Carissa, with range 1, are two seats apart. His Sphere does not end her
  Crossroads, since she cannot see it. A Sphere that she then casts is one that he can see, and ends
  his.
game: {range: 1}
players:
  - name: Alex
    range: 2
    hand: [Gravity Sphere]
    battlefield: [3 Mountain]
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
    hand: [Gravity Sphere]
    battlefield: [Concordant Crossroads, 3 Mountain]
  - name: Rob
steps:
  - cast: Alex's Gravity Sphere
    by: Alex
  - resolve: all
  - expect:
      cards:
        Concordant Crossroads: {zone: battlefield}
        Alex's Gravity Sphere: {zone: battlefield}
  - advance: {turn: Carissa, step: main-1}
  - cast: Carissa's Gravity Sphere
    by: Carissa
  - resolve: all
  - expect:
      cards:
        Alex's Gravity Sphere: {zone: graveyard}
        Carissa's Gravity Sphere: {zone: battlefield}
