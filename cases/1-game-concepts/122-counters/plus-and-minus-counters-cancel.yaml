format: 1
id: plus-and-minus-counters-cancel
title: One -1/-1 counter and one of three +1/+1 counters remove each other
rules:
  2026-04: ["122.3"]
players:
  - name: Alex
    hand: [Scar]
    battlefield: [Swamp, {card: Grizzly Bears, counters: {+1/+1: 3}}]
  - name: Bianca
steps:
  - {cast: Scar, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 2, -1/-1: 0}}}}
