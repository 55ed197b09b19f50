format: 1
id: regeneration-does-not-stop-sacrifice
title: A regeneration shield replaces only destruction, so it does not stop a sacrifice
rules:
  2008-10: ["419.6b"]
  2026-04: ["614.8"]
players:
  - name: Alex
    battlefield: [Drudge Skeletons, Swamp]
  - name: Bianca
    hand: [Diabolic Edict, Murder]
    battlefield: [3 Swamp]
steps:
  - activate: Drudge Skeletons
    by: Alex
  - resolve: all
branches:
  - name: sacrificed
    steps:
      - cast: Diabolic Edict
        by: Bianca
        targets: [Alex]
      - resolve: all
      - expect:
          cards:
            Drudge Skeletons: {zone: graveyard}
  - name: destroyed
    steps:
      - cast: Murder
        by: Bianca
        targets: [Drudge Skeletons]
      - resolve: all
      - expect:
          cards:
            Drudge Skeletons: {zone: battlefield, tapped: true}
