format: 1
id: if-you-do-checks-the-choice
title: Dermoplasm returns to hand although Gather Specimens took the creature it put onto the battlefield
rules:
  2026-04: ["118.12"]
examples: ["118.12-2"]
players:
  - name: Alex
    hand: [Dermoplasm, Battering Craghorn]
    battlefield: [7 Island]
  - name: Bianca
    hand: [Gather Specimens]
    battlefield: [6 Island]
steps:
  - {cast: Dermoplasm, by: Alex, using: morph}
  - resolve: all
  - {cast: Gather Specimens, by: Bianca}
  - resolve: all
  - {special: Dermoplasm, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Battering Craghorn], if_asked: true}
  - expect: {cards: {Dermoplasm: {zone: hand}, Battering Craghorn: {zone: battlefield, controller: Bianca}}}
