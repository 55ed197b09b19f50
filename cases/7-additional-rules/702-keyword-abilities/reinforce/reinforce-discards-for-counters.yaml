format: 1
id: reinforce-discards-for-counters
title: Reinforce 2 discards the card for two counters, at any time
rules:
  2026-04: ["702.77a"]
players:
  - {name: Alex, hand: [Burrenton Bombardier], battlefield: [3 Plains, Hill Giant]}
  - {name: Bianca}
steps:
  - advance: end
  - {activate: Burrenton Bombardier, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {counters: {+1/+1: 2}}, Burrenton Bombardier: {zone: graveyard}}}
