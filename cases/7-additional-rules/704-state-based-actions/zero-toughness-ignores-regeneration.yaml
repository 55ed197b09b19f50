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
    battlefield: [Horned Troll, Forest]
steps:
  - {activate: Horned Troll, by: Bianca}
  - resolve: all
  - {cast: Disfigure, by: Alex, targets: [Horned Troll]}
  - resolve: all
  - expect: {cards: {Horned Troll: {zone: graveyard}}}
