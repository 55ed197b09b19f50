format: 1
id: each-fighter-fights
title: Both creatures in a fight have fought, for an ability that watches for that
rules:
  2026-04: ["701.14a"]
players:
  - name: Alex
    battlefield: [Foe-Razer Regent, Hill Giant, Forest]
    hand: [Prey Upon]
  - name: Bianca
    battlefield: [Foe-Razer Regent, Horned Turtle]
steps:
  - {cast: Prey Upon, by: Alex, targets: [Hill Giant, Horned Turtle]}
  - resolve: all
  - advance: end
  - resolve: all
  - expect: {cards: {Hill Giant: {counters: {+1/+1: 2}}, Horned Turtle: {counters: {+1/+1: 2}}}}
