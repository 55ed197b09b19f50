format: 1
id: world-rule-in-range
title: A new world enchantment ends only those whose controllers have it in range
rules:
  2014-07: ["801.12"]
  2026-04: ["801.12"]
notes: >-
  Carissa's Sphere is two seats from Alex's Crossroads.
game: {turn: Carissa}
players:
  - {name: Alex, battlefield: [Concordant Crossroads]}
  - name: Dana
  - name: Eli
  - name: Fay
  - {name: Carissa, hand: [Gravity Sphere], battlefield: [3 Mountain]}
  - name: Rob
steps:
  - cast: Gravity Sphere
    by: Carissa
  - resolve: all
branches:
  - name: range-1
    game: {range: 1}
    steps:
      - expect:
          cards:
            Concordant Crossroads: {zone: battlefield}
            Gravity Sphere: {zone: battlefield}
  - name: range-2
    game: {range: 2}
    steps:
      - expect:
          cards:
            Concordant Crossroads: {zone: graveyard}
            Gravity Sphere: {zone: battlefield}
