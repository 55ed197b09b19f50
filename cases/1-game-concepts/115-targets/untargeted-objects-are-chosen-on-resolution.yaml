format: 1
id: untargeted-objects-are-chosen-on-resolution
title: A creature that arrives in response can be the one sacrificed to Diabolic Edict
rules:
  2026-04: ["115.10"]
players:
  - name: Alex
    hand: [Diabolic Edict]
    battlefield: [2 Swamp]
  - name: Bianca
    hand: [Ashcoat Bear]
    battlefield: [2 Forest, Craw Wurm]
steps:
  - {cast: Diabolic Edict, by: Alex, targets: [Bianca]}
  - {cast: Ashcoat Bear, by: Bianca}
  - resolve: top
  - resolve: all
    choices:
      - {by: Bianca, pick: [Ashcoat Bear]}
  - expect: {cards: {Ashcoat Bear: {zone: graveyard}, Craw Wurm: {zone: battlefield}}}
