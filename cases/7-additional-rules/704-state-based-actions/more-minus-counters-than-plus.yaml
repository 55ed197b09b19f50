format: 1
id: more-minus-counters-than-plus
title: When -1/-1 counters outnumber +1/+1 counters, the surplus stays
rules:
  2026-04: ["704.5q"]
players:
  - {name: Alex, hand: [Battlegrowth], battlefield: [Forest, {card: Craw Wurm, counters: {-1/-1: 2}}]}
  - {name: Bianca}
steps:
  - {cast: Battlegrowth, by: Alex, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {counters: {-1/-1: 1, +1/+1: 0}}}}
