format: 1
id: same-life-counted-for-two-costs
title: At 2 life a player can't pay both 1 life for mana and 2 life for Greed
rules:
  2026-04: ["119.4", "118.3", "733.1"]
source: https://github.com/magarena/magarena/issues/226
notes: >-
  Reported for Magarena, which judged each part of the cost affordable by itself. The refused
  activation is undone together with its mana ability. With more life the same activation is
  accepted.
players:
  - name: Alex
    life: 2
    battlefield: [Greed, Mana Confluence]
  - name: Bianca
    hand: [Healing Salve]
    battlefield: [Plains]
steps:
  - activate: Greed
    by: Alex
    pay: [{mana: B, from: Mana Confluence}]
    refused: true
  - expect:
      game: {priority: Alex, stack: 0}
      players:
        Alex: {life: 2, hand: 0}
      cards:
        Mana Confluence: {tapped: false}
  - cast: Healing Salve
    by: Bianca
    targets: [Alex]
    modes: [1]
  - resolve: all
  - activate: Greed
    by: Alex
    pay: [{mana: B, from: Mana Confluence}]
  - resolve: all
  - expect:
      players:
        Alex: {life: 2, hand: 1}
