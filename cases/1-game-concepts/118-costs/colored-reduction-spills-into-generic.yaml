format: 1
id: colored-reduction-spills-into-generic
title: Green reductions beyond Khalni Hydra's green symbols take off the generic mana that a tax added
rules:
  2026-04: ["118.7c"]
players:
  - name: Alex
    hand: [Khalni Hydra]
    battlefield: [9 Grizzly Bears, Sphere of Resistance]
  - name: Bianca
steps:
  - {cast: Khalni Hydra, by: Alex}
  - resolve: all
  - expect: {cards: {Khalni Hydra: {zone: battlefield}}}
