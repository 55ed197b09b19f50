format: 1
id: disguise-cost-sets-x
title: The X paid to turn up a disguised creature is the X of its trigger
rules:
  2026-04: ["702.168e"]
players:
  - name: Alex
    battlefield: [{card: Aurelia's Vindicator, face_down: true, as: angel}, 6 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant, Craw Wurm]
steps:
  - special: angel
    by: Alex
    x: 2
    choices:
      - {by: Alex, pick: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect:
      players: {Bianca: {exile: [Grizzly Bears, Hill Giant]}}
