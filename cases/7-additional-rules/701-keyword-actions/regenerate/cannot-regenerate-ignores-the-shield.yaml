format: 1
id: cannot-regenerate-ignores-the-shield
title: A shield can be made against Terror but isn't applied
rules:
  2026-04: ["701.19c"]
players:
  - name: Alex
    battlefield: [Horned Troll, Forest]
  - name: Bianca
    battlefield: [2 Swamp]
    hand: [Terror]
steps:
  - {cast: Terror, by: Bianca, targets: [Horned Troll]}
  - {activate: Horned Troll, by: Alex}
  - resolve: all
  - expect:
      cards: {Horned Troll: {zone: graveyard}, Forest: {tapped: true}}
