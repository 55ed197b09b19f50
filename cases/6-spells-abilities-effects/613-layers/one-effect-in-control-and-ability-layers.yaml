format: 1
id: one-effect-in-control-and-ability-layers
title: "Act of Treason changes control early enough for an older Levitation, and grants haste"
rules:
  2026-04: ["613.6"]
examples: ["613.6-2"]
players:
  - name: Alex
    hand: [Act of Treason]
    battlefield: [3 Mountain, Levitation]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Act of Treason, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Alex, keywords: [haste, flying]}}}
