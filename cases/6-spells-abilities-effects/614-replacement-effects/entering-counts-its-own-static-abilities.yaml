format: 1
id: entering-counts-its-own-static-abilities
title: Rusted Relic would be a creature on the battlefield, so it enters as one
rules:
  2008-10: ["419.6i"]
  2026-04: ["614.12"]
notes: >-
  On the stack the Relic is only an artifact. With three other artifacts, its own ability would make
  it a creature on the battlefield, so Essence of the Wild applies to it.
players:
  - name: Alex
    hand: [Rusted Relic]
    battlefield: [Essence of the Wild, 3 Ornithopter, 4 Forest]
  - name: Bianca
steps:
  - cast: Rusted Relic
    by: Alex
  - resolve: all
  - expect:
      cards:
        Rusted Relic: {zone: battlefield, name: Essence of the Wild, power: 6}
