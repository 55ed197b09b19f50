format: 1
id: doubling-counters
title: Doubling counters adds as many as there were
rules:
  2026-04: ["701.10e"]
players:
  - name: Alex
    battlefield: [{card: Gilder Bairn, tapped: true}, {card: Grizzly Bears, counters: {"+1/+1": 3}}, 3 Forest]
  - name: Bianca
steps:
  - {activate: Gilder Bairn, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {counters: {"+1/+1": 6}}}
