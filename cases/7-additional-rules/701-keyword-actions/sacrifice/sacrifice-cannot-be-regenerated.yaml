format: 1
id: sacrifice-cannot-be-regenerated
title: A regeneration shield doesn't stop a sacrifice
rules:
  2026-04: ["701.21a"]
players:
  - name: Alex
    battlefield: [Drudge Skeletons, Swamp]
  - name: Bianca
    battlefield: [2 Swamp]
    hand: [Diabolic Edict]
steps:
  - {activate: Drudge Skeletons, by: Alex}
  - resolve: all
  - {cast: Diabolic Edict, by: Bianca, targets: [Alex]}
  - resolve: all
  - expect:
      cards: {Drudge Skeletons: {zone: graveyard}}
