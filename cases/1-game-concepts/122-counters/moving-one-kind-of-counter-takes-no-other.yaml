format: 1
id: moving-one-kind-of-counter-takes-no-other
title: Moving a +1/+1 counter moves nothing from a permanent that has only another kind
rules:
  2026-04: ["122.5"]
players:
  - name: Alex
    battlefield: [{card: Costume Closet, counters: {stun: 1}}, Grizzly Bears]
  - name: Bianca
steps:
  - {activate: Costume Closet, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Costume Closet: {tapped: true, counters: {stun: 1}}, Grizzly Bears: {counters: {stun: 0, +1/+1: 0}}}}
