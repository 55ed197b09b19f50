format: 1
id: fight-needs-both
title: Neither creature deals damage if one is an illegal target
rules:
  2026-04: ["701.14b"]
players:
  - name: Alex
    battlefield: [Hill Giant, 2 Forest]
    hand: [Ancient Animus]
  - name: Bianca
    battlefield: [Grizzly Bears, Forest]
    hand: [Ranger's Guile]
steps:
  - {cast: Ancient Animus, by: Alex, targets: [Hill Giant, Grizzly Bears]}
  - {cast: Ranger's Guile, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards:
        Grizzly Bears: {zone: battlefield, damage: 0}
        Hill Giant: {zone: battlefield, damage: 0}
        Ancient Animus: {zone: graveyard}
