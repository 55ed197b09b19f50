format: 1
id: tapped-creature-regenerates
title: A creature that is already tapped still regenerates
rules:
  2008-10: ["419.5"]
  2026-04: ["614.6"]
notes: >-
  Tapping it is impossible, so that part of the modified event is left out and the rest happens.
players:
  - name: Alex
    battlefield: [{card: Drudge Skeletons, tapped: true}, Swamp]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - cast: Shock
    by: Bianca
    targets: [Drudge Skeletons]
  - activate: Drudge Skeletons
    by: Alex
  - resolve: all
  - expect:
      cards:
        Drudge Skeletons: {zone: battlefield, damage: 0}
        Shock: {zone: graveyard}
