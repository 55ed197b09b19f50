format: 1
id: trigger-fires-on-event-partly-out-of-range
title: An attack on a neighbour by a creature that is out of range does not trigger Calculating Lich
rules:
  2026-04: ["801.7"]
source: https://github.com/magefree/mage/issues/9269
notes: >-
  Reported for XMage, which tested the range of only one side of the attack. With range 2 the whole
  event is in Alex's range, which only shows that the card works.
game: {range: 1, turn: Carissa}
players:
  - name: Alex
    battlefield: [Calculating Lich]
  - name: Bianca
  - name: Carissa
    battlefield: [Grizzly Bears]
  - name: Rob
steps:
  - attack: {Grizzly Bears: Bianca}
    by: Carissa
branches:
  - name: attacker-out-of-range
    steps:
      - expect:
          game: {stack: 0}
      - advance: end-combat
      - expect:
          players:
            Bianca: {life: 18}
  - name: attacker-in-range
    game: {range: 2}
    steps:
      - advance: end-combat
      - expect:
          players:
            Bianca: {life: 17}
        shows: []
