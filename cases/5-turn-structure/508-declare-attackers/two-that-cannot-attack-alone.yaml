format: 1
id: two-that-cannot-attack-alone
title: Two creatures that can't attack alone can attack together
rules:
  2026-04: ["508.1c"]
examples: ["508.1c-1"]
players:
  - name: Alex
    battlefield: [{card: Mogg Flunkies, as: first}, {card: Mogg Flunkies, as: second}]
  - name: Bianca
steps:
  - {attack: {first: Bianca}, by: Alex, refused: true}
  - {attack: {first: Bianca, second: Bianca}, by: Alex}
  - expect:
      cards: {first: {attacking: true}, second: {attacking: true}}
