format: 1
id: nobody-inherits-the-turn
title: The next player does not become the active player of a turn whose player has left
rules:
  2014-07: ["800.4h"]
  2026-04: ["800.4j"]
notes: >-
  Bianca has priority in a main phase with an empty stack, but it is not her turn, so her land must
  wait.
players:
  - name: Alex
  - {name: Bianca, hand: [Forest]}
  - name: Carissa
steps:
  - concede: Alex
  - play: Forest
    by: Bianca
    refused: true
  - advance: {turn: Bianca, step: main-1}
  - play: Forest
    by: Bianca
  - expect:
      cards:
        Forest: {zone: battlefield}
