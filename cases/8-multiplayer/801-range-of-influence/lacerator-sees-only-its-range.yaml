format: 1
id: lacerator-sees-only-its-range
title: An ability does not see the life total of an opponent out of range
rules:
  2014-07: ["801.11"]
  2026-04: ["801.11"]
notes: >-
  Eli's 5 life would spare Alex the loss, but Eli is two seats away. With range 2 it does, which only
  shows that the card works.
game: {turn: Rob, step: end}
players:
  - {name: Alex, battlefield: [Vampire Lacerator]}
  - name: Dana
  - {name: Eli, life: 5}
  - name: Fay
  - name: Carissa
  - name: Rob
steps:
  - advance: {turn: Alex, step: main-1}
branches:
  - name: range-1
    game: {range: 1}
    steps:
      - expect:
          players:
            Alex: {life: 19}
  - name: range-2
    game: {range: 2}
    steps:
      - expect:
          game: {turn: Alex}
          players:
            Alex: {life: 20}
        shows: []
