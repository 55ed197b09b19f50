format: 1
id: multikicker-any-number
title: Multikicker paid twice gives two counters
rules:
  2026-04: ["702.33c"]
players:
  - name: Alex
    battlefield: [6 Forest]
    hand: [Gnarlid Pack]
  - name: Bianca
steps:
  - cast: Gnarlid Pack
    by: Alex
    choices:
      - {by: Alex, number: 2}
  - resolve: all
  - expect:
      cards: {Gnarlid Pack: {counters: {"+1/+1": 2}}}
      count: [{is: 6, name: Forest, tapped: true}]
