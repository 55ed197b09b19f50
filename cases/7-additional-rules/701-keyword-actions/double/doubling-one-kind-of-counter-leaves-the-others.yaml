format: 1
id: doubling-one-kind-of-counter-leaves-the-others
title: Doubling the +1/+1 counters on a creature does not double its other counters
rules:
  2026-04: ["701.10e"]
players:
  - name: Alex
    battlefield: [{card: Solarion, counters: {+1/+1: 2, charge: 1}}]
  - name: Bianca
steps:
  - {activate: Solarion, by: Alex}
  - resolve: all
  - expect: {cards: {Solarion: {counters: {+1/+1: 4, charge: 1}}}}
