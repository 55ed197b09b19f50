format: 1
id: paying-zero-life-below-zero-breaks-the-game
title: A player below 0 life can pay 0 life, and no more
rules:
  2026-04: ["119.4b", "119.4"]
source: https://github.com/magefree/mage/issues/6942
notes: >-
  Reported for XMage, where choosing the amount raised an error.
players:
  - name: Alex
    life: -3
    hand: [Fire Covenant]
    battlefield: [Platinum Angel, 2 Swamp, Mountain]
  - name: Bianca
steps:
  - cast: Fire Covenant
    by: Alex
    targets: [Platinum Angel]
    x: 1
    divide: [1]
    refused: true
  - cast: Fire Covenant
    by: Alex
    x: 0
  - resolve: all
  - expect:
      game: {priority: Alex}
      players:
        Alex: {life: -3, graveyard: [Fire Covenant]}
