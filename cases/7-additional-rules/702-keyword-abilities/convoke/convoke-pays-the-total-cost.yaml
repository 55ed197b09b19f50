format: 1
id: convoke-pays-the-total-cost
title: Convoke pays what is left after a cost reduction
rules:
  2026-04: ["702.51b"]
examples: ["702.51b-1"]
players:
  - name: Alex
    battlefield: [Heartless Summoning, Grizzly Bears, Craw Wurm, Hill Giant, 2 Plains]
    hand: [Siege Wurm]
  - name: Bianca
steps:
  - cast: Siege Wurm
    by: Alex
    pay: [2 Alex's Plains, {convoke: Grizzly Bears}, {convoke: Craw Wurm}, {convoke: Hill Giant}]
  - resolve: all
  - expect:
      cards: {Siege Wurm: {zone: battlefield}}
