format: 1
id: tiered-spell-pays-for-the-one-mode-chosen
title: A tiered spell has one mode, and that mode's cost is added to its own
rules:
  2026-04: ["702.183a"]
players:
  - name: Alex
    battlefield: [4 Mountain]
    hand: [Thunder Magic]
  - name: Bianca
    battlefield: [Craw Wurm]
branches:
  - name: first tier
    steps:
      - {cast: Thunder Magic, by: Alex, targets: [Craw Wurm], modes: [1]}
      - resolve: all
      - expect: {cards: {Craw Wurm: {damage: 2}}, count: [{name: Mountain, tapped: true, is: 1}]}
  - name: second tier
    steps:
      - {cast: Thunder Magic, by: Alex, targets: [Craw Wurm], modes: [3], refused: true}
      - {cast: Thunder Magic, by: Alex, targets: [Craw Wurm], modes: [2]}
      - resolve: all
      - expect: {cards: {Craw Wurm: {zone: graveyard}}, count: [{name: Mountain, tapped: true, is: 4}]}
