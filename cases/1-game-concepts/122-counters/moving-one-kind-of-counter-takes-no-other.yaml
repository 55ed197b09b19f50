format: 1
id: moving-one-kind-of-counter-takes-no-other
title: Moving a +1/+1 counter moves nothing from a creature that has only another kind
rules:
  2026-04: ["122.5"]
players:
  - name: Alex
    battlefield: [{card: Simic Fluxmage, counters: {charge: 1}}, Grizzly Bears, 2 Island]
  - name: Bianca
steps:
  - {activate: Simic Fluxmage, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Simic Fluxmage: {tapped: true, counters: {charge: 1}}, Grizzly Bears: {counters: {charge: 0, +1/+1: 0}}}}
