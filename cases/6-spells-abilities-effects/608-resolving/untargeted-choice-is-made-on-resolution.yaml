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
    hand: [Pouncing Cheetah]
    battlefield: [3 Forest, Hill Giant]
steps:
  - {cast: Cruel Edict, by: Alex, targets: [Bianca]}
  - {cast: Pouncing Cheetah, by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Pouncing Cheetah]}]}
  - expect: {cards: {Hill Giant: {zone: battlefield}, Pouncing Cheetah: {zone: graveyard}}}
