format: 1
id: doubling-counters
title: Doubling counters adds as many as there were
rules:
  2026-04: ["701.10e"]
notes: Growth Curve adds a third counter first.
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 2}}, Forest, Island]
    hand: [Growth Curve]
  - name: Bianca
steps:
  - {cast: Growth Curve, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {counters: {"+1/+1": 6}}}
