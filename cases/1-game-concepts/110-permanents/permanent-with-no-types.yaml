format: 1
id: permanent-with-no-types
title: A permanent that loses every card type stays on the battlefield and can be targeted as a permanent
rules:
  2008-10: ["214.1b"]
  2026-04: ["110.4c"]
notes: >-
  Neurok Transmuter stops the Crucible being an artifact. March of the Machines depends on that
  effect, so it applies afterwards and no longer makes the Crucible a creature.
players:
  - name: Alex
    hand: [Boomerang]
    battlefield: [Crucible of Worlds, March of the Machines, Neurok Transmuter, 3 Island]
  - name: Bianca
steps:
  - activate: Neurok Transmuter
    by: Alex
    ability: becomes blue
    targets: [Crucible of Worlds]
  - resolve: all
  - expect:
      cards:
        Crucible of Worlds: {zone: battlefield, types: []}
  - cast: Boomerang
    by: Alex
    targets: [Crucible of Worlds]
  - resolve: all
  - expect:
      cards:
        Crucible of Worlds: {zone: hand}
