format: 1
id: entering-counts-changes-on-the-stack
title: A creature spell that was made a Warrior gets Bramblewood Paragon's counter
rules:
  2008-10: ["419.6i"]
  2026-04: ["614.12"]
players:
  - name: Alex
    hand: [Grizzly Bears, Artificial Evolution]
    battlefield: [Bramblewood Paragon, 2 Forest, Island]
  - name: Bianca
steps:
  - cast: Grizzly Bears
    by: Alex
    pay: [2 Forest]
branches:
  - name: warrior
    steps:
      - cast: Artificial Evolution
        by: Alex
        targets: [Grizzly Bears]
      - resolve: all
        choices:
          - {by: Alex, name: Bear}
          - {by: Alex, name: Warrior}
      - expect:
          cards:
            Grizzly Bears: {zone: battlefield, counters: {+1/+1: 1}}
  - name: bear
    steps:
      - resolve: all
      - expect:
          cards:
            Grizzly Bears: {zone: battlefield, counters: {+1/+1: 0}}
