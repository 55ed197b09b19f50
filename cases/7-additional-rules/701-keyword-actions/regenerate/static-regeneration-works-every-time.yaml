format: 1
id: static-regeneration-works-every-time
title: A static ability regenerates the creature each time
rules:
  2026-04: ["701.19b"]
players:
  - name: Alex
    battlefield: [{card: Clergy of the Holy Nimbus, as: clergy}]
  - name: Bianca
    battlefield: [2 Mountain]
    hand: [Shock, Lightning Bolt]
steps:
  - {cast: Shock, by: Bianca, targets: [clergy]}
  - resolve: all
  - {cast: Lightning Bolt, by: Bianca, targets: [clergy]}
  - resolve: all
  - expect:
      cards: {clergy: {zone: battlefield, tapped: true, damage: 0}}
