format: 1
id: regenerated-blocker-leaves-combat
title: A blocker that regenerates is removed from combat and deals no damage
rules:
  2008-10: ["419.6b"]
  2026-04: ["614.8", "701.19a"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Grizzly Bears, Mountain]
  - name: Bianca
    battlefield: [Drudge Skeletons, Swamp]
steps:
  - attack: {Grizzly Bears: Bianca}
    by: Alex
  - block: {Drudge Skeletons: Grizzly Bears}
    by: Bianca
  - cast: Shock
    by: Alex
    targets: [Drudge Skeletons]
  - activate: Drudge Skeletons
    by: Bianca
  - resolve: all
  - expect:
      cards:
        Drudge Skeletons: {blocking: false}
  - advance: end-combat
  - expect:
      cards:
        Drudge Skeletons: {zone: battlefield, tapped: true}
        Grizzly Bears: {damage: 0}
