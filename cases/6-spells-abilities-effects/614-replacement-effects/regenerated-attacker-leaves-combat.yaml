format: 1
id: regenerated-attacker-leaves-combat
title: An attacker that regenerates is removed from combat
rules:
  2008-10: ["419.6b"]
  2026-04: ["614.8", "701.19a"]
players:
  - name: Alex
    battlefield: [Drudge Skeletons, Grizzly Bears, Swamp]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - attack: {Drudge Skeletons: Bianca, Grizzly Bears: Bianca}
    by: Alex
  - cast: Shock
    by: Bianca
    targets: [Drudge Skeletons]
  - activate: Drudge Skeletons
    by: Alex
  - resolve: all
  - expect:
      cards:
        Drudge Skeletons: {zone: battlefield, attacking: false}
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 18}
