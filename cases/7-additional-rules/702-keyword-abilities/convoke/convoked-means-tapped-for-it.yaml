format: 1
id: convoked-means-tapped-for-it
title: Only the creatures tapped for a spell convoked it
rules:
  2026-04: ["702.51c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, 4 Plains]
    hand: [Venerated Loxodon]
  - name: Bianca
steps:
  - {cast: Venerated Loxodon, by: Alex, pay: [4 Alex's Plains, {convoke: Grizzly Bears}]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {counters: {"+1/+1": 1}}, Hill Giant: {counters: {"+1/+1": 0}}}
