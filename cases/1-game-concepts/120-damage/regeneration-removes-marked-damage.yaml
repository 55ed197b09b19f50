format: 1
id: regeneration-removes-marked-damage
title: A creature that regenerates has no damage left on it
rules:
  2026-04: ["120.6", "701.19a", "302.7"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Drudge Skeletons, Swamp]
steps:
  - {cast: Shock, by: Alex, targets: [Drudge Skeletons]}
  - {activate: Drudge Skeletons, by: Bianca}
  - resolve: all
  - expect: {cards: {Drudge Skeletons: {zone: battlefield, damage: 0, tapped: true}}}
