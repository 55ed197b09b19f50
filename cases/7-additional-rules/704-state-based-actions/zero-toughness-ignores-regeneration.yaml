format: 1
id: zero-toughness-ignores-regeneration
title: A creature with no toughness goes to the graveyard in spite of a regeneration shield
rules:
  2026-04: ["704.5f"]
players:
  - name: Alex
    hand: [Disfigure]
    battlefield: [Swamp]
  - name: Bianca
    battlefield: [River Boa, Forest]
steps:
  - {activate: River Boa, by: Bianca}
  - resolve: all
  - {cast: Disfigure, by: Alex, targets: [River Boa]}
  - resolve: all
  - expect: {cards: {River Boa: {zone: graveyard}}}
