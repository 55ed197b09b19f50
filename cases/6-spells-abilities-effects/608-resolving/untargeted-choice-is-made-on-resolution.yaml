format: 1
id: untargeted-choice-is-made-on-resolution
title: "The creature for Cruel Edict is chosen as it resolves, so one that arrived in response may be chosen"
rules:
  2026-04: ["608.2d"]
players:
  - name: Alex
    hand: [Cruel Edict]
    battlefield: [2 Swamp]
  - name: Bianca
    hand: [Ashcoat Bear]
    battlefield: [2 Forest, Hill Giant]
steps:
  - {cast: Cruel Edict, by: Alex, targets: [Bianca]}
  - {cast: Ashcoat Bear, by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Ashcoat Bear]}]}
  - expect: {cards: {Hill Giant: {zone: battlefield}, Ashcoat Bear: {zone: graveyard}}}
