format: 1
id: regenerate-too-late
title: A regeneration ability that is still on the stack does not save the creature
rules:
  2008-10: ["419.4"]
  2026-04: ["614.4"]
notes: >-
  The shield exists only once the ability has resolved. By then the Skeletons are in the graveyard,
  and it does not bring them back.
players:
  - name: Alex
    battlefield: [Drudge Skeletons, Swamp]
  - name: Bianca
    hand: [Murder]
    battlefield: [3 Swamp]
steps:
  - activate: Drudge Skeletons
    by: Alex
branches:
  - name: still-on-the-stack
    steps:
      - cast: Murder
        by: Bianca
        targets: [Drudge Skeletons]
      - resolve: all
      - expect:
          cards:
            Drudge Skeletons: {zone: graveyard}
  - name: already-resolved
    steps:
      - resolve: all
      - cast: Murder
        by: Bianca
        targets: [Drudge Skeletons]
      - resolve: all
      - expect:
          cards:
            Drudge Skeletons: {zone: battlefield, tapped: true}
