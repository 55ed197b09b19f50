format: 1
id: x-chosen-on-resolution
title: The X that is paid for cycling Decree of Justice is chosen as its trigger resolves
rules:
  2026-04: ["107.3f"]
players:
  - name: Alex
    hand: [Decree of Justice]
    battlefield: [6 Plains]
  - name: Bianca
steps:
  - {activate: Decree of Justice, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, number: 2}
  - expect: {count: [{token: Soldier, is: 2}, {name: Plains, tapped: true, is: 5}]}
