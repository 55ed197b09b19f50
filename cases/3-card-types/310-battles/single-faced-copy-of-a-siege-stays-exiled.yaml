format: 1
id: single-faced-copy-of-a-siege-stays-exiled
title: A card with one face that copies a Siege is exiled when defeated, and can't be cast transformed
rules:
  2026-04: ["310.11b"]
players:
  - name: Alex
    battlefield: [Invasion of Dominaria, Vampire Hexmage, 4 Island]
    hand: [Clever Impersonator]
  - name: Bianca
steps:
  - {cast: Clever Impersonator, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Invasion of Dominaria]}]}
  - {activate: Vampire Hexmage, by: Alex, targets: [Clever Impersonator]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
  - expect: {cards: {Clever Impersonator: {zone: exile}}}
