format: 1
id: own-name-means-only-this-object
title: A Shivan Dragon's ability pumps only that Dragon
rules:
  2026-04: ["201.5"]
players:
  - name: Alex
    battlefield: [{card: Shivan Dragon, as: first}, {card: Shivan Dragon, as: second}, Mountain]
  - name: Bianca
steps:
  - {activate: second, by: Alex}
  - resolve: all
  - expect: {cards: {first: {power: 5}, second: {power: 6}}}
