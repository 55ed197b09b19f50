format: 1
id: static-replacement-covers-a-source-that-left
title: Gratuitous Violence doubles the damage of a creature that was sacrificed to deal it
rules:
  2008-10: ["419.8c"]
  2026-04: ["609.7c"]
notes: >-
  The source is no longer on the battlefield, and was last a creature that Alex controlled.
players:
  - name: Alex
    battlefield: [Gratuitous Violence, Mogg Fanatic]
  - name: Bianca
steps:
  - activate: Mogg Fanatic
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 18}
