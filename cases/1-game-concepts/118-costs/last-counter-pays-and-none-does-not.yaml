format: 1
id: last-counter-pays-and-none-does-not
title: A cost of removing a counter is paid with the last one, and not without
rules:
  2026-04: ["118.3"]
players:
  - {name: Alex, battlefield: [{card: Triskelion, counters: {+1/+1: 1}}]}
  - {name: Bianca}
steps:
  - {activate: Triskelion, by: Alex, targets: [Bianca]}
  - resolve: all
  - {activate: Triskelion, by: Alex, targets: [Bianca], refused: true}
  - expect: {players: {Bianca: {life: 19}}}
