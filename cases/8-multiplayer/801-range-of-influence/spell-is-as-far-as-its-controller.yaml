format: 1
id: spell-is-as-far-as-its-controller
title: A spell on the stack is in range if its controller is, whatever it targets
rules:
  2014-07: ["801.2d"]
  2026-04: ["801.2d"]
notes: >-
  Carissa's Shock is aimed at Alex's neighbour, yet is beyond Alex. Rob's Bolt is aimed at a player
  beyond Alex, yet can be countered.
game: {range: 1, turn: Carissa}
players:
  - {name: Alex, hand: [Counterspell], battlefield: [2 Island]}
  - name: Dana
  - name: Eli
  - name: Fay
  - {name: Carissa, hand: [Shock], battlefield: [Mountain]}
  - {name: Rob, hand: [Lightning Bolt], battlefield: [Mountain]}
steps:
  - cast: Shock
    by: Carissa
    targets: [Rob]
  - cast: Lightning Bolt
    by: Rob
    targets: [Carissa]
  - cast: Counterspell
    by: Alex
    targets: [Shock]
    refused: true
  - cast: Counterspell
    by: Alex
    targets: [Lightning Bolt]
  - resolve: all
  - expect:
      players:
        Carissa: {life: 20}
        Rob: {life: 18}
