format: 1
id: life-not-refunded-when-cast-is-undone
title: Life paid towards a flashback is given back when the mana goes unpaid
rules:
  2026-04: ["733.1"]
source: https://github.com/magefree/mage/issues/4482
notes: >-
  Reported for XMage, where the life stayed lost. Alex need not tap his Islands, and without mana
  the cast is undone.
players:
  - name: Alex
    battlefield: [2 Island]
    graveyard: [Deep Analysis]
  - name: Bianca
steps:
  - cast: Deep Analysis
    by: Alex
    targets: [Alex]
    using: flashback
    pay: []
    refused: true
  - expect:
      game: {stack: 0}
      players:
        Alex: {life: 20, graveyard: [Deep Analysis]}
      count:
        - {name: Island, tapped: true, is: 0}
  - cast: Deep Analysis
    by: Alex
    targets: [Alex]
    using: flashback
    pay: [2 Island]
  - resolve: all
  - expect:
      players:
        Alex: {life: 17, hand: 2}
