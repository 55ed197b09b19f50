format: 1
id: that-many-counts-the-permanents-that-entered
title: Woodland Champion gets one counter for each of two tokens that enter together
rules:
  2026-04: ["603.6a", "603.2c"]
players:
  - name: Alex
    battlefield: [Woodland Champion, 2 Plains]
    hand: [Raise the Alarm]
  - name: Bianca
steps:
  - {cast: Raise the Alarm, by: Alex}
  - resolve: all
  - expect: {cards: {Woodland Champion: {counters: {+1/+1: 2}}}}
