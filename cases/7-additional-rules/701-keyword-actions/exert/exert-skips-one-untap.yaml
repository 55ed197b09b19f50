format: 1
id: exert-skips-one-untap
title: A creature exerted as it attacks gets its bonus and misses one untap step
rules:
  2026-04: ["701.43a", "701.43d"]
players:
  - name: Alex
    battlefield: [{card: Glory-Bound Initiate, as: initiate}]
  - name: Bianca
branches:
  - name: exerted
    steps:
      - attack: {initiate: Bianca}
        by: Alex
        choices:
          - {by: Alex, accept: true}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 16}}
      - advance: {turn: Alex, step: upkeep}
      - expect:
          cards: {initiate: {tapped: true}}
      - advance: {turn: Alex, step: upkeep}
      - expect:
          cards: {initiate: {tapped: false}}
  - name: not exerted
    steps:
      - attack: {initiate: Bianca}
        by: Alex
        choices:
          - {by: Alex, accept: false}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 17}}
      - advance: {turn: Alex, step: upkeep}
      - expect:
          cards: {initiate: {tapped: false}}
