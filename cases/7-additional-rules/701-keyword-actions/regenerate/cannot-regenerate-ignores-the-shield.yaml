format: 1
id: cannot-regenerate-ignores-the-shield
title: A shield can be made against Terror but isn't applied
rules:
  2026-04: ["701.19c"]
players:
  - name: Alex
    battlefield: [River Boa, Forest]
  - name: Bianca
    battlefield: [2 Swamp]
    hand: [Terror]
steps:
  - {cast: Terror, by: Bianca, targets: [River Boa]}
  - {activate: River Boa, by: Alex}
  - resolve: all
  - expect:
      cards: {River Boa: {zone: graveyard}, Forest: {tapped: true}}
