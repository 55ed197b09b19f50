format: 1
id: regeneration-shield-lasts-the-turn
title: A regeneration shield may be made with no threat in sight, and lasts until it is used or the turn ends
rules:
  2008-10: ["419.3"]
  2026-04: ["614.3"]
players:
  - name: Alex
    battlefield: [Drudge Skeletons, Swamp]
  - name: Bianca
    hand: [Shock, Lightning Bolt]
    battlefield: [2 Mountain]
steps:
  - activate: Drudge Skeletons
    by: Alex
  - resolve: all
branches:
  - name: used-once
    steps:
      - advance: end
      - cast: Shock
        by: Bianca
        targets: [Drudge Skeletons]
      - resolve: all
      - expect:
          cards:
            Drudge Skeletons: {zone: battlefield, tapped: true}
      - cast: Lightning Bolt
        by: Bianca
        targets: [Drudge Skeletons]
      - resolve: all
      - expect:
          cards:
            Drudge Skeletons: {zone: graveyard}
  - name: next-turn
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - cast: Shock
        by: Bianca
        targets: [Drudge Skeletons]
      - resolve: all
      - expect:
          cards:
            Drudge Skeletons: {zone: graveyard}
