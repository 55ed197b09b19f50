format: 1
id: zero-toughness-is-not-destruction
title: Regeneration replaces destruction, and not dying with no toughness
rules:
  2026-04: ["701.8b", "701.8c"]
players:
  - name: Alex
    battlefield: [Drudge Skeletons, Swamp]
  - name: Bianca
    battlefield: [3 Swamp]
    hand: [Murder, Disfigure]
steps:
  - {activate: Drudge Skeletons, by: Alex}
  - resolve: all
branches:
  - name: destroyed
    steps:
      - {cast: Murder, by: Bianca, targets: [Drudge Skeletons]}
      - resolve: all
      - expect:
          cards: {Drudge Skeletons: {zone: battlefield, tapped: true}}
  - name: no toughness
    steps:
      - {cast: Disfigure, by: Bianca, targets: [Drudge Skeletons]}
      - resolve: all
      - expect:
          cards: {Drudge Skeletons: {zone: graveyard}}
