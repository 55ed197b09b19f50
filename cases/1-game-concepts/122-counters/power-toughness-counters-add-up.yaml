format: 1
id: power-toughness-counters-add-up
title: Counters change power and toughness by the numbers on them
rules:
  2026-04: ["122.1a"]
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, {card: Hill Giant, counters: {-1/-1: 1}}, {card: Craw Wurm, counters: {+1/+0: 1, -0/-1: 2}}]
  - name: Bianca
steps:
  - expect:
      cards: {Grizzly Bears: {power: 4, toughness: 4}, Hill Giant: {power: 2, toughness: 2}, Craw Wurm: {power: 7, toughness: 2}}
