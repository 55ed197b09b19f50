format: 1
id: shielded-creature-moves-out-of-range
title: A shield does nothing for a creature that has moved out of its maker's range
rules:
  2014-07: ["801.13b"]
  2026-04: ["801.13b"]
notes: >-
  Alex shields Rob's Angel. Carissa then takes it, so it is beyond Alex when Rob's Shock hits it.
game: {range: 1, turn: Carissa}
players:
  - {name: Alex, hand: [Mending Hands], battlefield: [Plains]}
  - name: Dana
  - name: Eli
  - name: Fay
  - {name: Carissa, hand: [Act of Treason], battlefield: [3 Mountain]}
  - {name: Rob, hand: [Shock], battlefield: [Mountain, Serra Angel]}
steps:
  - cast: Mending Hands
    by: Alex
    targets: [Serra Angel]
  - resolve: all
  - cast: Act of Treason
    by: Carissa
    targets: [Serra Angel]
  - resolve: all
  - cast: Shock
    by: Rob
    targets: [Serra Angel]
  - resolve: all
  - expect:
      cards:
        Serra Angel: {damage: 2}
