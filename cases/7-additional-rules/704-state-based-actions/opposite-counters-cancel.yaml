format: 1
id: opposite-counters-cancel
title: A -1/-1 counter and a +1/+1 counter remove each other
rules:
  2026-04: ["704.5q"]
players:
  - name: Alex
    hand: [Scar]
    battlefield: [Swamp, {card: Grizzly Bears, counters: {+1/+1: 2}}]
  - name: Bianca
steps:
  - {cast: Scar, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 1, -1/-1: 0}}}}
