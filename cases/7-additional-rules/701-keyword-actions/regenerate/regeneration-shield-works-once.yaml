format: 1
id: regeneration-shield-works-once
title: A shield taps the creature, clears its damage and is used up
rules:
  2026-04: ["701.19a"]
players:
  - name: Alex
    battlefield: [Drudge Skeletons, Swamp]
  - name: Bianca
    battlefield: [2 Mountain]
    hand: [Shock, Lightning Bolt]
steps:
  - {activate: Drudge Skeletons, by: Alex}
  - resolve: all
  - expect:
      cards: {Drudge Skeletons: {tapped: false}}
  - {cast: Shock, by: Bianca, targets: [Drudge Skeletons]}
  - resolve: all
  - expect:
      cards: {Drudge Skeletons: {zone: battlefield, tapped: true, damage: 0}}
  - {cast: Lightning Bolt, by: Bianca, targets: [Drudge Skeletons]}
  - resolve: all
  - expect:
      cards: {Drudge Skeletons: {zone: graveyard}}
