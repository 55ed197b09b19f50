format: 1
id: ability-works-only-in-the-zone-it-leaves
title: Reassembling Skeleton's ability can be activated in the graveyard and not on the battlefield
rules:
  2026-04: ["113.6m"]
examples: ["113.6m-1"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    graveyard: [Reassembling Skeleton]
  - name: Bianca
steps:
  - {activate: Reassembling Skeleton, by: Alex}
  - resolve: all
  - expect: {cards: {Reassembling Skeleton: {zone: battlefield}}}
  - {activate: Reassembling Skeleton, by: Alex, refused: true}
