format: 1
id: permanent-knows-which-creatures-convoked-it
title: Only a creature that was tapped for a spell's convoke counts as having convoked it
rules:
  2026-04: ["702.51c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, 4 Plains]
    hand: [Venerated Loxodon]
  - name: Bianca
steps:
  - {cast: Venerated Loxodon, by: Alex, pay: [4 Plains, {convoke: Grizzly Bears}]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 3}, Hill Giant: {power: 3}}}
