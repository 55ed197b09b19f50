format: 1
id: zero-toughness-ignores-regeneration
title: A creature with no toughness goes to the graveyard in spite of a regeneration shield, or of being indestructible
rules:
  2026-04: ["704.5f"]
players:
  - name: Alex
    hand: [{card: Disfigure, as: first}, {card: Disfigure, as: second}]
    battlefield: [2 Swamp]
  - name: Bianca
    battlefield: [Horned Troll, Wily Bandar, 4 Forest]
steps:
  - {activate: Horned Troll, by: Bianca}
  - resolve: all
  - {cast: first, by: Alex, targets: [Horned Troll]}
  - resolve: all
  - expect: {cards: {Horned Troll: {zone: graveyard}}}
  - {activate: Wily Bandar, by: Bianca}
  - resolve: all
  - {cast: second, by: Alex, targets: [Wily Bandar]}
  - resolve: all
  - expect: {cards: {Wily Bandar: {zone: graveyard}}}
