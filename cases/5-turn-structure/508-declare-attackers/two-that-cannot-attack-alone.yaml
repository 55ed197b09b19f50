format: 1
id: two-that-cannot-attack-alone
title: Two creatures that can't attack alone can attack together
rules:
  2026-04: ["508.1c"]
examples: ["508.1c-1"]
players:
  - name: Alex
    battlefield: [{card: Militia Rallier, as: first}, {card: Militia Rallier, as: second}]
  - name: Bianca
steps:
  - {attack: {first: Bianca}, by: Alex, refused: true}
  - attack: {first: Bianca, second: Bianca}
    by: Alex
    choices:
      - {by: Alex, order: [{ability: first}, {ability: second}], if_asked: true}
      - {by: Alex, pick: [first]}
      - {by: Alex, pick: [first]}
  - expect:
      cards: {first: {attacking: true}, second: {attacking: true}}
